import { inMegabytes, LIMITS } from '#shared/limits.ts';
import { countOf } from '#shared/words.ts';
import { FileError, type Part } from '../format.ts';

export const LINE_TOO_LONG = `It is over the limit of ${inMegabytes(LIMITS.lineBytes)} for one line`;

export interface Line {
  number: number;
  text: string;
}

export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** The lines that are not blank, trimmed. Blank ones take no memory, however many there are. */
export function filledLines({ text, firstLine }: Omit<Part, 'isLast'>): Line[] {
  const fed = withLineFeeds(text);
  const lines: Line[] = [];
  for (let start = 0, number = firstLine; start < fed.length; number++) {
    const found = fed.indexOf('\n', start);
    const end = found < 0 ? fed.length : found;
    const line = fed.slice(start, end).trim();
    if (line) lines.push({ number, text: line });
    if (lines.length > LIMITS.documentLines) throw tooManyLines();
    start = end + 1;
  }
  return lines;
}

function tooManyLines(): FileError {
  const limit = countOf(LIMITS.documentLines, 'line');
  return new FileError(`is over the limit of ${limit} for one document`);
}
