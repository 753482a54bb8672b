import type { AnalyticsPlace, AnalyticsTab } from '../analytics-address.ts';
import { messageOf } from '../api-error.ts';
import type { Search } from '../api/searches.ts';
import { parseFilter } from '../filter/parse-filter.ts';
import { allOf, quoted } from '../filter/write-filter.ts';
import { SEARCH_TABS, type TabName } from './tabs.ts';
import { rangeOf } from './timeframes.ts';

interface Query {
  filter: string;
  /** Why the query could not be read as a filter, and so is sought as a phrase. */
  fault?: string;
}

/** Pasted text often has a stray bracket or quotation mark, and should still be found. */
export function readQuery(q: string): Query {
  const filter = q.replace(/^#(?=\d+$)/, '');
  try {
    parseFilter(filter);
    return { filter };
  } catch (error) {
    return { filter: quoted(q), fault: messageOf(error) };
  }
}

/** The filter that one tab sends for a search. */
export function filterFor(name: TabName, search: Search): string {
  const tab = SEARCH_TABS[name];
  const range = rangeOf(search.timeframe);
  return allOf(
    readQuery(search.q).filter,
    range && `${tab.dateField}:${range}`,
    relatedToAny(tab.industries, search.industries),
    relatedToAny(tab.locations, search.locations),
  );
}

const ANALYTICS_TABS: Partial<Record<TabName, AnalyticsTab>> = {
  signals: 'Signals',
  finishedintel: 'Intelligence',
  rawintel: 'RawIntelligence',
};

/** The same search in Analytics, where its industries and locations are part of the query. */
export function inAnalytics(search: Search): AnalyticsPlace {
  const { q, tab, timeframe, industries, locations } = search;
  const targets = [
    relatedToAny(['industries'], industries),
    relatedToAny(['locations'], locations),
  ];
  const query = targets.some(Boolean) ? allOf(readQuery(q).filter, ...targets) : q;
  return { query, tab: tab ? ANALYTICS_TABS[tab] : undefined, timeframe };
}

function relatedToAny(relations: string[], ids: number[]): string | undefined {
  if (ids.length === 0) return undefined;
  return relations.map((relation) => `${relation}.id:(${ids.join(' OR ')})`).join(' OR ');
}
