import {
  BY,
  top,
  type ChartPlan,
  type Dimension,
} from '#renderer/entities/graphics/chart-plans.ts';
import { REPORTS, SIGNALS, type RecordSet } from '#renderer/entities/graphics/record-sets.ts';
import type { AnalyticsTab } from '#shared/analytics-address.ts';
import type { Permission } from '#shared/permissions.ts';
import type { ReportKind } from '#shared/report-kinds.ts';

export interface TabPlan {
  name: AnalyticsTab;
  label: string;
  collection: ReportKind | 'signals';
  path: string;
  permission: Permission;
  records: RecordSet;
  /** What the timeline is stacked by. Every record has it, so the bars leave none out. */
  layers?: Dimension;
}

function reports(name: AnalyticsTab, label: string, collection: ReportKind): TabPlan {
  const path = `issue/${collection}`;
  const records = { ...REPORTS, listings: [{ path, collection }] };
  return { name, label, collection, path, permission: 'intelligence', records };
}

const SIGNALS_TAB: TabPlan = {
  name: 'Signals',
  label: 'Signals',
  collection: 'signals',
  path: 'signals',
  permission: 'signals',
  records: SIGNALS,
  layers: BY.category,
};

export const TABS: TabPlan[] = [
  SIGNALS_TAB,
  reports('Intelligence', 'Finished Intelligence', 'finished_intel'),
  reports('RawIntelligence', 'Raw Intelligence', 'raw_intel'),
];

export const FACETS: ChartPlan[] = [
  top('Categories', BY.category),
  top('Sources', BY.source),
  top('Threat actors', BY.actor),
  top('Malware kits', BY.malware),
  top('Vulnerabilities', BY.vulnerability),
  top('Techniques', BY.technique),
  top('Industries', BY.industry),
  top('Locations', BY.location),
  top('Technologies', BY.technology),
];
