import { setImmediate as nextTurn } from 'node:timers/promises';
import { refang } from '#shared/refang.ts';
import { hostNameOf } from '#shared/host-name.ts';
import { readDate } from '../../formats/reading/dates.ts';
import { decodeText } from '../../formats/reading/encoding.ts';
import { contentOf } from '../../formats/streaming/content.ts';
import { wholeDocument } from '../../formats/streaming/survey.ts';

/** This runs on the request thread, so other requests get a turn after so many lines. */
const LINES_PER_TURN = 5000;
const LONGEST_LINE = 4000;
const COMMENT = /^\s*(?:[#!]|\/\/)/;
const SEPARATOR = /[,;\t]|(?<=^(?:0\.0\.0\.0|127\.0\.0\.1)) +| #/;
const WEB_ADDRESS = /^https?:\/\/\S+$/i;
const HOST_NAME = /^(?:[\p{L}\p{N}_-]+\.)+\p{L}[\p{L}\p{N}-]+\.?(?:\/\S*)?$/u;

/** The first URL or host on each line of a list, a hosts file or a CSV, with the line itself. */
export async function readListings(
  bytes: Uint8Array,
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const listings = new Map<string, string>();
  const text = decodeText(await wholeDocument(contentOf(bytes)));
  let count = 0;
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (count++ % LINES_PER_TURN === 0) await nextTurn(undefined, { signal });
    if (line.length > LONGEST_LINE || COMMENT.test(line)) continue;
    const listed = cellsOf(line).find(isAddress);
    if (listed && !listings.has(listed)) listings.set(listed, line);
  }
  return listings;
}

/** A listing in the JSON Lines format. The rest of its row may say when, and whom it imitates. */
export function signalLineOf(listed: string, line: string, list: URL): string {
  const host = hostNameOf(listed) ?? listed;
  const cells = cellsOf(line).filter((cell) => !isAddress(cell));
  const dates = cells.filter((cell) => /\d[-/]\d/.test(cell));
  return JSON.stringify({
    id: listed,
    title: host,
    text: cells.filter((cell) => /\p{L}{2}/u.test(cell)).join(', ') || undefined,
    timestamp: dates.map((cell) => readDate(cell)).find(Boolean),
    link: WEB_ADDRESS.test(listed) ? listed : undefined,
    collector: 'phishing_list',
    category: 'phishing',
    attributes: { hostname: [host] },
    catalog: { source: publisherOf(list) },
  });
}

function cellsOf(line: string): string[] {
  const text = refang(line.trim());
  // A URL alone on its line may hold commas of its own.
  const isLoneUrl = WEB_ADDRESS.test(text) && !/^[^?]*[,;]/.test(text);
  return isLoneUrl
    ? [text]
    : text.split(SEPARATOR).map((cell) => cell.replace(/^[\s"]+|(?<![\s"])[\s"]+$/g, ''));
}

function isAddress(cell: string): boolean {
  return WEB_ADDRESS.test(cell) || HOST_NAME.test(cell);
}

/** On GitHub, a list is known by its repository. */
function publisherOf({ host, pathname }: URL): string {
  return (host === 'raw.githubusercontent.com' && pathname.split('/')[2]) || host;
}
