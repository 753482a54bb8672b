import { messageOf } from '#shared/api-error.ts';
import { LIMITS } from '#shared/limits.ts';
import { FileError } from '../format.ts';

export interface JsonReading {
  json?: unknown;
  /** Why text that starts as JSON could not be parsed. */
  jsonProblem?: string;
}

const STARTS_AS_JSON = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[\]{"]|$))/;
/** Comment lines, and the fence around text that was pasted from a chat. */
const OPENING_REMARKS = /^(?:\s*(?:#|\/\/|```).*[\r\n]){1,50}/;
const CLOSING_FENCE = '```';

/** Blanks the remarks above JSON. Their lines stay, so that a fault is reported at its own. */
export function withoutRemarks(text: string): string {
  const [remarks] = OPENING_REMARKS.exec(text.slice(0, 65_536)) ?? [];
  if (!remarks) return text;
  const rest = text.slice(remarks.length).trimEnd();
  if (!STARTS_AS_JSON.test(rest)) return text;
  const end = rest.endsWith(CLOSING_FENCE) ? -CLOSING_FENCE.length : undefined;
  return remarks.replace(/.+/g, '') + rest.slice(0, end);
}

/** Whether a text starts a list, or an object that goes on in the next line. */
export function opensJsonDocument(text: string): boolean {
  const json = withoutRemarks(text);
  if (!STARTS_AS_JSON.test(json)) return false;
  const firstLine = /\S.*/.exec(json)?.[0].trimEnd() ?? '';
  return firstLine.startsWith('[') || (/[[{,]$/.test(firstLine) && !checkNesting(firstLine));
}

export function readJson(text: string): JsonReading {
  if (!STARTS_AS_JSON.test(text)) return {};
  checkDepth(text);
  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    if (!checkNesting(text)) return { jsonProblem: 'is truncated: its JSON ends too early' };
    // V8 may quote the text around the fault, which could be a password. Only its place is passed on.
    const [place] = /line \d+ column \d+/.exec(messageOf(error)) ?? [];
    return { jsonProblem: place ? `is not valid JSON at ${place}` : 'is not valid JSON' };
  }
}

/** Throws a `FileError`. Parsed, a few megabytes of opening brackets would take a gigabyte. */
export function checkDepth(text: string): void {
  if (mayBeTooDeep(text)) checkNesting(text);
}

/** Counting is far quicker than following strings, and a line seldom opens so many of anything. */
function mayBeTooDeep(text: string): boolean {
  let count = 0;
  for (const opening of ['{', '[']) {
    for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
      if (++count > LIMITS.documentDepth) return true;
    }
  }
  return false;
}

/** Enforces the depth limit before anything is built. Returns whether all that opens is closed. */
function checkNesting(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      at = endOfString(text, at);
      if (at < 0) return false;
    } else if (character === '}' || character === ']') {
      // What follows the first value is JSON Lines or rubbish, and is never built here.
      if (--depth === 0) return true;
    } else if ((character === '{' || character === '[') && ++depth > LIMITS.documentDepth) {
      throw new FileError(`is nested deeper than the limit of ${LIMITS.documentDepth} levels`);
    }
  }
  return depth <= 0;
}

function endOfString(text: string, start: number): number {
  let end = text.indexOf('"', start + 1);
  while (end >= 0 && isEscaped(text, end)) end = text.indexOf('"', end + 1);
  return end;
}

function isEscaped(text: string, at: number): boolean {
  let backslashes = 0;
  while (text[at - backslashes - 1] === '\\') backslashes++;
  return backslashes % 2 === 1;
}
