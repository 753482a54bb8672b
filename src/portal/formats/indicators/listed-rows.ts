import type { Tlp } from '#shared/api/basics.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import { readUrl } from '#shared/indicators/urls.ts';
import { latest, UNDATED } from '../format.ts';
import type { Drafts, EntryDraft, Part, PartReading, Problem } from '../format.ts';
import type { SignalDraft, Source } from '../format.ts';
import { INDICATOR_FILES, rawReport, type About } from './raw-report.ts';

/** A line of a list, or a row of a table. */
export interface Row {
  line: number;
  indicators: Indicator[];
  /** The file calls them indicators: it defangs them, types them or heads them so. */
  isDeclared: boolean;
  date?: string;
  original: unknown;
}

export interface PartRows {
  rows: Row[];
  skipped: Problem[];
}

export interface Rows extends PartRows {
  about: Omit<About, 'original'>;
  /** Set for a known feed of sightings. */
  feed?: HostFeed;
}

export interface HostFeed {
  source: Source;
  collector: string;
  category: string;
  tlp: Tlp | null;
}

const HOST_LISTS: HostFeed = {
  source: {
    key: 'host-lists',
    precedence: 10,
    entry: {
      name: 'Host lists',
      type: 'Imported files',
      description: 'Lists of observed host names and URLs that do not say who published them.',
    },
  },
  collector: 'host_list',
  category: 'observed_host',
  tlp: null,
};
/** Lists of hosts have the odd bare address among them. */
const SHARE_OF_HOSTS = 0.9;
const ROWS_PER_REPORT = 10_000;
const SIGHTED_TYPES = new Set(['domain', 'url', 'ipv4', 'ipv6']);
const NOT_A_HOST = 'It is not a host name, URL or address, as the lines above it are';

/** Plain hosts and URLs are each a sighting, and so signals. Anything else is one report. */
export function draftsOfRows(all: Rows): Drafts {
  const feed = feedOf(all);
  return feed ? sightingsOf(feed, all) : reportWriter(all.about)(all, true);
}

/** For a long file, whose `first` rows settle which of the two it is. */
export function rowsInParts(first: Rows, startRows: () => (part: Part) => PartRows): PartReading {
  const feed = feedOf(first);
  const { about } = first;
  return {
    start() {
      const rowsIn = startRows();
      const reportsOf = reportWriter(about);
      return (part) =>
        feed ? sightingsOf(feed, rowsIn(part)) : reportsOf(rowsIn(part), part.isLast);
    },
    roughKeys: feed ? undefined : (): string[] => [],
  };
}

function feedOf({ rows, about, feed }: Rows): HostFeed | undefined {
  if (rows.length === 0) return undefined;
  return feed ?? (isListOfHosts(rows) ? { ...HOST_LISTS, tlp: about.tlp } : undefined);
}

function sightingsOf(feed: HostFeed, { rows, skipped }: PartRows): Drafts {
  const signals: SignalDraft[] = [];
  const others: Problem[] = [];
  for (const row of rows) {
    const hosts = row.indicators.filter(({ type }) => SIGHTED_TYPES.has(type));
    if (hosts.length === 0) others.push({ record: `line ${row.line}`, reason: NOT_A_HOST });
    signals.push(...hosts.map((each) => signalOf(feed, row, each)));
  }
  const notes = ['It lists plain host names or URLs, so each is stored as a signal.'];
  return { source: feed.source, entries: [], signals, skipped: [...skipped, ...others], notes };
}

/** Rows wait until they fill a report, so that where a file's parts end makes no difference. */
function reportWriter(about: Rows['about']): (read: PartRows, isLast: boolean) => Drafts {
  let waiting: Row[] = [];
  let written = 0;
  return ({ rows, skipped }, isLast) => {
    waiting = waiting.concat(rows);
    const entries: EntryDraft[] = [];
    while (waiting.length > (isLast ? 0 : ROWS_PER_REPORT)) {
      const full = waiting.splice(0, ROWS_PER_REPORT);
      written++;
      const isOneOfSeveral = written > 1 || waiting.length > 0;
      const part = isOneOfSeveral ? written : undefined;
      const newest = latest(full.map(({ date }) => date));
      const date = newest === UNDATED ? about.date : newest;
      const original = full.map((row) => row.original);
      entries.push(rawReport({ ...about, date, original, part }, full));
    }
    return { source: INDICATOR_FILES, entries, signals: [], skipped, notes: [] };
  };
}

function isListOfHosts(rows: Row[]): boolean {
  if (rows.some(({ isDeclared, indicators }) => isDeclared || indicators.length > 1)) return false;
  const types = rows.flatMap(({ indicators }) => indicators.map(({ type }) => type));
  const hosts = types.filter((type) => type === 'domain' || type === 'url').length;
  const addresses = types.filter((type) => type === 'ipv4' || type === 'ipv6').length;
  return hosts + addresses === types.length && hosts >= types.length * SHARE_OF_HOSTS;
}

function signalOf(feed: HostFeed, { date, original }: Row, indicator: Indicator): SignalDraft {
  const { type, value, comment, tlp } = indicator;
  const host = type === 'url' ? (readUrl(value)?.host ?? value) : value;
  const fields: SignalDraft['fields'] = {
    title: host,
    text: comment,
    link: type === 'url' ? value : undefined,
    timestamp: date ?? UNDATED,
    undated: !date,
    published_at: date,
    collector: feed.collector,
    category: feed.category,
    tlp: tlp ?? feed.tlp,
    attributes: addressOf(host) ? { ip: [host] } : { hostname: [host] },
  };
  return { key: `${date ?? ''} ${value}`, date: date ?? UNDATED, fields, entities: [], original };
}
