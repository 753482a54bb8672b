import type { Tlp } from '#shared/api/basics.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import { readUrl } from '#shared/indicators/urls.ts';
import { latest, UNDATED } from '../format.ts';
import type { Drafts, Problem, SignalDraft, Source } from '../format.ts';
import { INDICATOR_FILES, rawReport, type About } from './raw-report.ts';

/** A line of a list, or a row of a table. */
export interface Row {
  indicators: Indicator[];
  /** The file calls them indicators: it defangs them, types them or heads them so. */
  isDeclared: boolean;
  date?: string;
  original: unknown;
}

export interface Rows {
  rows: Row[];
  skipped: Problem[];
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

/** Plain hosts and URLs are each a sighting, and so signals. Anything else is one report. */
export function draftsOfRows({ rows, skipped, about, feed }: Rows): Drafts {
  if (rows.length === 0)
    return { source: INDICATOR_FILES, entries: [], signals: [], skipped, notes: [] };
  if (feed || isListOfHosts(rows)) {
    const from = feed ?? { ...HOST_LISTS, tlp: about.tlp };
    const signals = rows.flatMap((row) => row.indicators.map((each) => signalOf(from, row, each)));
    const notes = ['It lists plain host names or URLs, so each is stored as a signal.'];
    return { source: from.source, entries: [], signals, skipped, notes };
  }

  const parts = Map.groupBy(rows, (_, at) => Math.floor(at / ROWS_PER_REPORT) + 1);
  const entries = [...parts].map(([number, part]) => {
    const newest = latest(part.map(({ date }) => date));
    const date = newest === UNDATED ? about.date : newest;
    const original = part.map((row) => row.original);
    return rawReport({ ...about, date, original, part: parts.size > 1 ? number : undefined }, part);
  });
  return { source: INDICATOR_FILES, entries, signals: [], skipped, notes: [] };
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
