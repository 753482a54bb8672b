import type { z } from 'zod';
import { describeInvalid } from '#shared/api-error.ts';
import type { Problem } from '../format.ts';
import type { Document } from '../reading/document.ts';
import { firstObjectLines, jsonLinesOf, parseLine } from '../reading/json-lines.ts';
import { withPlainKeys } from '../signal-lines/line-schema.ts';

/** Reads a tool's JSON Lines, or nothing if none of the first records is that tool's. */
export function readScanLines<Line>(
  document: Document,
  isOfTool: (record: unknown) => boolean,
  schema: z.ZodType<Line>,
): { lines: Line[]; skipped: Problem[] } | undefined {
  const { text, json } = document;
  const first =
    json === undefined
      ? firstObjectLines(text).map((line) => parseLine(line).json)
      : [json].flat().slice(0, 50);
  if (!first.map(withPlainKeys).some(isOfTool)) return undefined;

  const lines: Line[] = [];
  const skipped: Problem[] = [];
  for (const { label, json: record, problem } of jsonLinesOf(document)) {
    const { success, data, error } = schema.safeParse(withPlainKeys(record));
    if (success) lines.push(data);
    else skipped.push({ record: label, reason: problem ?? describeInvalid(error) });
  }
  return { lines, skipped };
}
