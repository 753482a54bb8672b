import { z } from 'zod';
import { describeInvalid } from '#shared/api-error.ts';
import type { ListKind } from '#shared/api/lookup.ts';
import { networkOf } from '#shared/indicators/addresses.ts';
import { domainEntry, rangeEntry } from '#shared/indicators/list-entries.ts';
import { asciiHostOf } from '#shared/indicators/names.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { squash, wordsOf } from '#shared/words.ts';
import { checkEach, FileError } from './format.ts';
import type { Drafts, Format, Problem } from './format.ts';
import { isComment, isPlainText, linesOf, stemOf } from './indicators/plain-text.ts';
import type { Line } from './reading/lines.ts';
import { nameSchema, proseSchema } from './reading/text-schemas.ts';

/** A list that describes addresses or hosts. A later list with the same key replaces it. */
export interface NetworkList {
  key: string;
  name: string;
  kind: ListKind;
  /** The publisher's number for this release, if it gives one. */
  version: number | null;
  entries: string[];
}

type KindWords = [ListKind, RegExp][];

const RANGE_KINDS: KindWords = [
  ['vpn', /vpns?\b/],
  ['datacenter', /data ?cent(?:er|re)|hosting|cloud|\b(?:cdn|aws|gcp|azure|akamai|fastly|ovh)\b/],
];
const HOST_KINDS: KindWords = [
  ['dynamic_dns', /dynamic dns|\bddns\b|dyndns/],
  ['url_shortener', /shortener/],
  ['popular', /\btop ?\d|most used|popular|tranco|majestic|alexa/],
];
const UNKNOWN_KIND =
  'Nothing says whether these are datacenter or VPN ranges, so look-up shows only the name of ' +
  'the list. To flag them, put "datacenter" or "vpn" in the file name and import it again.';

const ENTRY_READERS = new Map<string, (text: string) => string | undefined>([
  ['cidr', readRange],
  ['hostname', (text) => domainEntry(normalised(text.replace(/^\*?\./, '')))],
  ['string', normalised],
]);

const warningListSchema = z.object({
  name: nameSchema,
  description: proseSchema,
  type: z.string().toLowerCase().default('string'),
  version: z.coerce.number().int().nullable().catch(null),
  list: z.array(z.unknown()).min(1, 'It is empty'),
});

export const warningList: Format = {
  name: 'MISP warning list',
  read({ json, name: fileName }) {
    const isDescribed = textOf(json, 'type') ?? propertyOf(json, 'matching_attributes');
    if (!isDescribed || !Array.isArray(propertyOf(json, 'list'))) return undefined;
    const { data, error } = warningListSchema.safeParse(json);
    if (!data) throw new FileError(`is not a valid MISP warning list (${describeInvalid(error)})`);

    const { name, description = '', type, version, list } = data;
    const { valid, skipped } = checkEach(list, entrySchema(type), (_, at) => `entry ${at + 1}`);
    const isRanges = type === 'cidr';
    const kind = kindOf(isRanges ? RANGE_KINDS : HOST_KINDS, [name, description], fileName);
    const entries = valid.map(({ value }) => value);
    const networks = { key: `misp:${squash(name)}`, name, kind, version, entries };
    return draftsOf(networks, skipped, isRanges);
  },
};

export const rangeList: Format = {
  name: 'CIDR list',
  read(document) {
    if (!isPlainText(document)) return undefined;
    const lines = linesOf(document.text);
    const start = lines.findIndex((line) => !isComment(line) && readRange(firstCell(line)));
    const listed = start < 0 ? [] : lines.slice(start).filter((line) => !isComment(line));
    const heading = lines.slice(0, Math.max(start, 0));
    const ranges = listed.filter((line) => /^[\da-f:.]+\/\d+$/i.test(firstCell(line)));
    const others =
      listed.length - ranges.length + heading.filter((line) => !isComment(line)).length;
    if (ranges.length === 0 || others > ranges.length + 1) return undefined;

    const ownWords = heading.map(({ text }) => text);
    const kind = kindOf(RANGE_KINDS, ownWords, document.name);
    if (kind === 'other' && isMostlyAddresses(listed)) return undefined;

    const labelOf = (_: unknown, at: number): string => `line ${listed[at]?.number}`;
    const { valid, skipped } = checkEach(listed.map(firstCell), entrySchema('cidr'), labelOf);
    const name = stemOf(document.name);
    const entries = valid.map(({ value }) => value);
    const key = `file:${kind}:${squash(name)}`;
    return draftsOf({ key, name, kind, version: null, entries }, skipped, true);
  },
};

/** Such a file is a block list with the odd range in it, and belongs in intelligence. */
function isMostlyAddresses(lines: Line[]): boolean {
  return lines.filter((line) => networkOf(firstCell(line))?.bits === 128).length * 2 > lines.length;
}

function entrySchema(type: string): z.ZodType<string> {
  const read = ENTRY_READERS.get(type);
  if (!read) {
    const known = [...ENTRY_READERS.keys()].join(', ');
    throw new FileError(`is a MISP warning list of type "${type}". Watchfloor reads: ${known}`);
  }
  return nameSchema.transform((text, context) => {
    const entry = read(text);
    if (!entry) context.addIssue(`"${text.slice(0, 64)}" is not an address range`);
    return entry ?? z.NEVER;
  });
}

function readRange(text: string): string | undefined {
  const network = networkOf(text);
  return network && rangeEntry(network);
}

function normalised(text: string): string {
  return asciiHostOf(text) ?? text.toLowerCase();
}

function firstCell({ text }: Line): string {
  return /^"?([^\s,;|#"]*)/.exec(text)?.[1] ?? '';
}

/** The list's own words decide, then its file's name, then the folder that the file is in. */
function kindOf(kinds: KindWords, ownWords: string[], fileName: string): ListKind {
  for (const text of [...ownWords, ...fileName.split(/[/\\]/).toReversed()]) {
    const words = wordsOf(text).join(' ');
    const [kind] = kinds.find(([, pattern]) => pattern.test(words)) ?? [];
    if (kind) return kind;
  }
  return 'other';
}

function draftsOf(networks: NetworkList, skipped: Problem[], isRanges: boolean): Drafts {
  return {
    source: { key: 'network-lists', precedence: 0 },
    entries: [],
    signals: [],
    // With no usable entry the file is refused, and so cannot empty the stored list.
    networks: networks.entries.length > 0 ? networks : undefined,
    skipped,
    notes: isRanges && networks.kind === 'other' ? [UNKNOWN_KIND] : [],
  };
}
