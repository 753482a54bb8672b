import { writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { describeFileError } from '#disk/file-errors.ts';
import { errorBodySchema } from '#shared/api-error.ts';
import { exportedFileSchema, INTELLIGENCE_PATHS } from '#shared/api/exports.ts';
import type { ExportedFile, ExportFormat } from '#shared/api/exports.ts';
import { withLocalPortal, type CommonOptions, type Send } from './local-portal.ts';
import { printJson, printLine } from './output.ts';

const TICKET_PATHS = [...INTELLIGENCE_PATHS, 'issue/takedowns', 'issue/rfis', 'issue/support'];

export interface ExportOptions {
  format: ExportFormat;
  out: string;
}

export async function exportCommand(
  id: string,
  options: CommonOptions & ExportOptions,
): Promise<number> {
  if (!z.regexes.integer.test(id)) throw new Error(`"${id}" is not a ticket's id, such as 1042.`);
  const { format, out } = options;
  const { text, tlp } = await withLocalPortal(options, (send) =>
    exportTicket(send, Number(id), format),
  );
  await writeFile(out, text).catch((error: unknown) => {
    throw new Error(describeFileError('write', out, error), { cause: error });
  });
  if (options.json) printJson({ id: Number(id), format, file: out, tlp });
  else printLine(`Wrote ticket ${id} to ${out} (TLP:${tlp}).`);
  return 0;
}

/** An id is unique across the trackers, but does not say which one it is in. */
async function exportTicket(send: Send, id: number, format: ExportFormat): Promise<ExportedFile> {
  for (const path of TICKET_PATHS) {
    if ((await send(`/v0/${path}/${id}`)).status === 404) continue;
    const body = JSON.stringify({ path, ids: [id], format });
    const response = await send('/v0/exports', { method: 'POST', body });
    const reply = await response.json();
    if (!response.ok) throw new Error(errorBodySchema.parse(reply).message);
    return exportedFileSchema.parse(reply);
  }
  throw new Error(`There is no ticket ${id}.`);
}
