import type { Noun } from '#renderer/ui/charts/mark.ts';

/** A kind of record that charts count. The counts of its listings are added together. */
export interface RecordSet {
  noun: Noun;
  /** A listing's own `filter` is added to every question. */
  listings: { path: string; collection: string; filter?: string }[];
  /** When the event happened, by its source's word. It is never the time of import. */
  date: string;
  /** Selects the records whose `date` only says when they were first seen. */
  undated?: string;
  /** For a page that lists the records itself: its route, narrowed by some more filter terms. */
  routeWith?: (terms: string[]) => string;
}

function catalogue(collection: string, ...noun: Noun): RecordSet {
  return { noun, listings: [{ path: `catalog/${collection}`, collection }], date: 'updated_at' };
}

export const REPORTS: RecordSet = {
  noun: ['report', 'reports'],
  listings: [
    { path: 'issue/finished_intel', collection: 'finished_intel', filter: 'populate_catalog:true' },
    { path: 'issue/raw_intel', collection: 'raw_intel' },
  ],
  date: 'published_at',
};

export const SIGNALS: RecordSet = {
  noun: ['signal', 'signals'],
  listings: [{ path: 'signals', collection: 'signals' }],
  date: 'timestamp',
  undated: 'undated:true',
};

export const CLAIMS: RecordSet = { ...SIGNALS, noun: ['claim', 'claims'], undated: undefined };

export const CATALOGUES = {
  threat_actors: catalogue('threat_actors', 'actor', 'actors'),
  malware_kits: catalogue('malware_kits', 'malware kit', 'malware kits'),
  attcks: catalogue('attcks', 'technique', 'techniques'),
  sources: catalogue('sources', 'source', 'sources'),
  vulnerabilities: catalogue('vulnerabilities', 'vulnerability', 'vulnerabilities'),
};

export type ChartedCatalogue = keyof typeof CATALOGUES;

export function isCharted(collection: string): collection is ChartedCatalogue {
  return Object.hasOwn(CATALOGUES, collection);
}
