import { addressOf } from './addresses.ts';
import { asciiHostOf } from './names.ts';

export interface UrlParts {
  /** With its `://`, or empty if none was written. */
  scheme: string;
  user: string;
  /** Normalised. An IPv6 address has no brackets here. */
  host: string;
  port: string;
  /** The path, query and fragment, as written. */
  rest: string;
}

// Each part has a bound, so that a failed attempt costs the same however long the text is.
const URL_START =
  /([a-z]{2,8}:\/\/)?([^/?#@\\,;]{1,256}@)?(\[[\da-f:.]{2,45}\]|[\p{L}\p{N}\p{M}_.-]{1,254})(:\d{1,5})?/iuy;
const NEXT_URL = /[,;][a-z]{2,8}:\/\//iy;
const SENTENCE_MARKS = ".,;:!?'*";

/** Reads the URL that starts at a place in a word, and says where it ends. */
export function readUrl(word: string, start = 0): (UrlParts & { end: number }) | undefined {
  URL_START.lastIndex = start;
  const [head, scheme = '', user = '', written = '', port = ''] = URL_START.exec(word) ?? [];
  const host = hostOf(written);
  if (!head || !host) return undefined;
  const restStart = start + head.length;
  const end = /[/?#]/.test(word.charAt(restStart)) ? endOfUrl(word, restStart) : restStart;
  return { scheme: scheme.toLowerCase(), user, host, port, rest: word.slice(restStart, end), end };
}

export function writeUrl({ scheme, user, host, port, rest }: UrlParts): string {
  return scheme + user + (host.includes(':') ? `[${host}]` : host) + port + rest;
}

/** The same for each way of writing one page's address: any scheme, with or without a last slash. */
export function pageOfUrl(url: string): string {
  const parts = readUrl(url);
  return parts ? writeUrl({ ...parts, scheme: '//' }).replace(/\/$/, '') : url;
}

function hostOf(written: string): string | undefined {
  const bare = written.replace(/^\[|\]$|\.{1,3}$/g, '');
  return addressOf(bare)?.value ?? asciiHostOf(bare);
}

/** A URL stops at a bracket that it did not open, and leaves the sentence its punctuation. */
function endOfUrl(word: string, start: number): number {
  let end = start;
  for (let depth = 0; end < word.length; end++) {
    const character = word.charAt(end);
    if ('([{'.includes(character)) depth++;
    if (')]}'.includes(character) && --depth < 0) break;
    NEXT_URL.lastIndex = end;
    if (NEXT_URL.test(word)) break;
  }
  while (end > start && SENTENCE_MARKS.includes(word.charAt(end - 1))) end--;
  return end;
}
