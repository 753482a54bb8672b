import { LIMITS } from '#shared/limits.ts';
import { FileError, onlyPart, type Part } from '../format.ts';
import type { Document } from './document.ts';
import { readJson } from './json.ts';
import { filledLines, LINE_TOO_LONG } from './lines.ts';

export const LINES_TO_TELL_BY = 50;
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
  if (json === undefined) return jsonLinesIn(onlyPart(text));
  return [json].flat().map((record, at) => ({ label: `record ${at + 1}`, json: record }));
}

export function jsonLinesIn(part: Part): JsonLine[] {
  return filledLines(part)
    .filter(({ text }) => !NO_RECORD.test(text))
    .map(({ number, text }) => ({ label: `line ${number}`, ...parseLine(text) }));
}

/** The parser's own message quotes the text around the fault, which may be a password. */
export function parseLine(line: string): Omit<JsonLine, 'label'> {
  // No character of a string takes more than three bytes, and measuring every line is slow.
  if (line.length * 3 > LIMITS.lineBytes && Buffer.byteLength(line) > LIMITS.lineBytes) {
    return { problem: LINE_TOO_LONG };
  }
  try {
    const record = line.trimEnd();
    const { json } = readJson(record.endsWith(',') ? record.slice(0, -1) : record);
    return json === undefined ? { problem: 'It is not valid JSON' } : { json };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { problem: `It ${error.message}` };
  }
}
