import { existsSync } from 'node:fs';
import { appendFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { defaultDataFolder } from '#disk/data-folder.ts';
import { describeFileError } from '#disk/file-errors.ts';
import { bodyOf } from '#shared/api-error.ts';
import { markingOf, type Tlp } from '#shared/api/basics.ts';
import { EXPORT_FORMATS, exportedFileSchema, TICKET_PATHS } from '#shared/api/exports.ts';
import type { ExportFormat } from '#shared/api/exports.ts';
import type { Paper } from '#shared/paper.ts';
import type { DesktopRuntime } from './desktop-command.ts';
import { withLocalPortal, type CommonOptions, type Send } from './local-portal.ts';
import { printJson, printLine } from './output.ts';
import { printTicket } from './print-ticket.ts';

export const TICKET_FORMATS = ['pdf', ...EXPORT_FORMATS] as const;

export interface ExportOptions {
  format: (typeof TICKET_FORMATS)[number];
  out: string;
  paper?: Paper;
}

interface TicketFile {
  content: Uint8Array | string;
  tlp: Tlp | null;
  paper?: Paper;
}

export async function exportCommand(
  idText: string,
  options: CommonOptions & ExportOptions,
  runtime: DesktopRuntime,
): Promise<number> {
  const { format, out } = options;
  if (!z.regexes.integer.test(idText)) {
    throw new Error(`"${idText}" is not a ticket's id, such as 1042.`);
  }
  if (options.paper && format !== 'pdf') throw new Error('--paper is only for --format pdf.');

  const id = Number(idText);
  const { content, tlp, paper } =
    format === 'pdf'
      ? await exportPdf(id, options, runtime)
      : await withLocalPortal(options, (send) => exportText(send, id, format));
  await writeOutput(out, content);
  if (options.json) printJson({ id, format, file: out, tlp, paper });
  else printLine(`Wrote ticket ${id} to ${out} (${markingOf(tlp)}).`);
  return 0;
}

async function exportText(send: Send, id: number, format: ExportFormat): Promise<TicketFile> {
  const body = JSON.stringify({ path: await pathOfTicket(send, id), ids: [id], format });
  const response = await send('/v0/exports', { method: 'POST', body });
  const { text, tlp } = exportedFileSchema.parse(await bodyOf(response));
  return { content: text, tlp };
}

async function exportPdf(
  ticketId: number,
  options: CommonOptions & ExportOptions,
  runtime: DesktopRuntime,
): Promise<TicketFile> {
  // Electron is slow to start and may have to be fetched, so the likely mistakes are found first.
  await withLocalPortal(options, (send) => pathOfTicket(send, ticketId));
  await assertWritable(options.out);
  const dataFolder = path.resolve(options.data ?? defaultDataFolder());
  return printTicket({ ticketId, dataFolder, paper: options.paper }, runtime);
}

/** An id is unique across the trackers, but does not say which one it is in. */
async function pathOfTicket(send: Send, id: number): Promise<string> {
  for (const tracker of TICKET_PATHS) {
    if ((await send(`/v0/${tracker}/${id}`)).status !== 404) return tracker;
  }
  throw new Error(`There is no ticket ${id}.`);
}

async function assertWritable(file: string): Promise<void> {
  const isNew = !existsSync(file);
  await appendFile(file, '').catch((error: unknown) => {
    throw cannotWrite(file, error);
  });
  if (isNew) await rm(file);
}

async function writeOutput(file: string, content: TicketFile['content']): Promise<void> {
  const isNew = !existsSync(file);
  try {
    await writeFile(file, content);
  } catch (error) {
    // A full disk leaves half a file.
    if (isNew && existsSync(file)) await rm(file);
    throw cannotWrite(file, error);
  }
}

function cannotWrite(file: string, error: unknown): Error {
  return new Error(describeFileError('write', file, error), { cause: error });
}
