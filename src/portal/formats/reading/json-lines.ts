import { inMegabytes, LIMITS } from '#shared/limits.ts';
import { FileError } from '../format.ts';
import type { Document } from './document.ts';
import { readJson } from './json.ts';

const LINES_TO_TELL_BY = 50;
/** A blank line, a comment, or the fence around text that was pasted from a chat. */
const NO_RECORD = /^\s*(?:$|#|\/\/|```)/;

export interface JsonLine {
  label: string;
  json?: unknown;
  problem?: string;
}

/** The first lines that open an object. */
export function firstObjectLines(text: string): string[] {
  return text.split(/[\r\n]+/, LINES_TO_TELL_BY).filter((line) => /^\s*\{/.test(line));
}

/** A document's records, whether it has one a line or a JSON list of them. */
export function jsonLinesOf({ text, json }: Document): JsonLine[] {
  if (json !== undefined) {
    return [json].flat().map((record, at) => ({ label: `record ${at + 1}`, json: record }));
  }
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, at) =>
      NO_RECORD.test(line) ? [] : [{ label: `line ${at + 1}`, ...parseLine(line) }],
    );
}

/** The parser's own message quotes the text around the fault, which may be a password. */
export function parseLine(line: string): Omit<JsonLine, 'label'> {
  if (Buffer.byteLength(line) > LIMITS.lineBytes) {
    return { problem: `It is over the limit of ${inMegabytes(LIMITS.lineBytes)} for one line` };
  }
  try {
    const { json } = readJson(line.trimEnd().replace(/,$/, ''));
    return json === undefined ? { problem: 'It is not valid JSON' } : { json };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { problem: `It ${error.message}` };
  }
}
