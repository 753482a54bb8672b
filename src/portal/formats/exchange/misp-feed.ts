import { textOf } from '#shared/properties.ts';
import { countOf } from '#shared/words.ts';
import type { Drafts, Format } from '../format.ts';
import { filledLines } from '../reading/lines.ts';
import { SEVERAL_PUBLISHERS } from './sources.ts';

const UUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';
const EVENT_ID = new RegExp(`^${UUID}$`, 'i');
const HASH_LINE = new RegExp(`^"?[\\da-f]{32}"?[,;\\t]"?${UUID}"?$`, 'i');

export const mispFeedManifest: Format = {
  name: 'MISP feed manifest',
  read({ json }) {
    if (typeof json !== 'object' || json === null || Array.isArray(json)) return undefined;
    const events = Object.entries(json);
    const isManifest =
      events.every(([id]) => EVENT_ID.test(id)) && events.some(([, each]) => textOf(each, 'info'));
    if (!isManifest) return undefined;
    return index(`Lists ${countOf(events.length, 'event')}, which are in the feed's other files.`);
  },
};

/** A feed's hashes.csv holds the MD5 of each value's text. None of them is a file's hash. */
export const mispFeedHashes: Format = {
  name: 'MISP feed cache',
  read({ text }) {
    const [first = ''] = text.trimStart().split(/[\r\n]/, 1);
    if (!HASH_LINE.test(first.trim())) return undefined;
    const lines = filledLines({ text, firstLine: 1 });
    if (!lines.every((line) => HASH_LINE.test(line.text))) return undefined;
    return index(`Holds ${countOf(lines.length, 'look-up key')} for the feed, and no indicators.`);
  },
};

function index(note: string): Drafts {
  const nothing = { entries: [], signals: [], skipped: [] };
  return { source: SEVERAL_PUBLISHERS, ...nothing, isIndex: true, notes: [note] };
}
