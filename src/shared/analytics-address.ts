import { quoted } from './filter/write-filter.ts';
import { withParameters } from './route-parameters.ts';

export const ANALYTICS_ROUTE = '/analytics/analytics';
export const QUERY_PARAMETER = 'query[raw]';

export const ANALYTICS_TABS = ['Signals', 'Intelligence', 'RawIntelligence'] as const;
export type AnalyticsTab = (typeof ANALYTICS_TABS)[number];

export interface AnalyticsPlace {
  query: string;
  /** With none, the page opens on the first tab that has results. */
  tab?: AnalyticsTab;
  timeframe?: string;
}

export function analyticsRoute({ query, tab, timeframe }: AnalyticsPlace): string {
  return withParameters(ANALYTICS_ROUTE, { [QUERY_PARAMETER]: query, tab, timeframe });
}

/** A cluster is named by a signal's id, alone or as the third part of a URN. */
export function clusterRoute(entity: string): string {
  const id = (entity.startsWith('urn') && entity.split(':')[2]) || entity;
  return analyticsRoute({ query: `id:${/^\w[\w-]*$/.test(id) ? id : quoted(id)}`, tab: 'Signals' });
}
