import type { z } from 'zod';
import { describeInvalid } from '#shared/api-error.ts';
import type { Drafts, Format, Problem } from '../format.ts';
import {
  firstObjectLines,
  jsonLinesIn,
  jsonLinesOf,
  LINES_TO_TELL_BY,
  parseLine,
} from '../reading/json-lines.ts';
import type { JsonLine } from '../reading/json-lines.ts';
import { withPlainKeys } from '../reading/plain-keys.ts';
import { draftsOfScan, type Findings, type Scan } from './scan.ts';

interface Tool<Line> {
  name: Scan['tool'];
  isOfTool: (record: unknown) => boolean;
  schema: z.ZodType<Line>;
  findingsOf: (lines: Line[], isComplete: boolean) => Omit<Findings, 'tool'>;
}

/** A tool's JSON Lines, if any of the first records is that tool's. */
export function scanLines<Line>(tool: Tool<Line>): Format {
  const hasRecord = (first: unknown[]): boolean => first.map(withPlainKeys).some(tool.isOfTool);
  const startsWithRecord = (text: string): boolean =>
    hasRecord(firstObjectLines(text).map((line) => parseLine(line).json));
  return {
    name: tool.name,
    read(document) {
      const { text, json } = document;
      const isOwn =
        json === undefined
          ? startsWithRecord(text)
          : hasRecord([json].flat().slice(0, LINES_TO_TELL_BY));
      return isOwn ? readerFor(tool)(jsonLinesOf(document), true) : undefined;
    },
    inParts({ text }) {
      if (!startsWithRecord(text)) return undefined;
      return {
        start() {
          const read = readerFor(tool);
          return (part) => read(jsonLinesIn(part), part.isLast);
        },
        roughKeys: () => [],
      };
    },
  };
}

/** A scan also says what is gone, so it is stored only once all of it has been read. */
function readerFor<Line>(tool: Tool<Line>): (records: JsonLine[], isLast: boolean) => Drafts {
  const lines: Line[] = [];
  let isComplete = true;
  return (records, isLast) => {
    const skipped: Problem[] = [];
    for (const { label, json, problem } of records) {
      const { success, data, error } = tool.schema.safeParse(withPlainKeys(json));
      if (success) lines.push(data);
      else skipped.push({ record: label, reason: problem ?? describeInvalid(error) });
    }
    isComplete &&= skipped.length === 0;
    const findings = isLast ? tool.findingsOf(lines, isComplete) : { hosts: [] };
    return draftsOfScan({ tool: tool.name, ...findings }, skipped);
  };
}
