import { searchRoute } from '#shared/search/search-address.ts';
import type { TabName } from '#shared/search/tabs.ts';
import { catalogueRoute } from './entity-routes.ts';

const TAB_BY_COLLECTION = new Map<string, TabName>([
  ['finished_intel', 'finishedintel'],
  ['raw_intel', 'rawintel'],
  ['signals', 'signals'],
]);

/** The route that lists the reports, signals or catalogue entries that match a filter. */
export function listHref(collection: string, q: string): string {
  const tab = TAB_BY_COLLECTION.get(collection);
  if (tab) return searchRoute({ q, tab });
  return `${catalogueRoute(collection)}?${new URLSearchParams({ q })}`;
}
