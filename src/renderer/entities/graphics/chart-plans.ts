import type { Step } from '#renderer/ui/charts/months.ts';
import type { CatalogueName } from '#shared/api/catalogue.ts';
import type { RecordSet } from './record-sets.ts';

/** A field or relation that records are counted by. */
export interface Dimension {
  field: string;
  /** Completes "3 reports have no …". */
  noun: string;
  /** The catalogue that a relation leads to. */
  to?: CatalogueName;
}

export interface ChartPlan {
  kind: 'top' | 'donut' | 'map' | 'timeline';
  title: string;
  /** A timeline is stacked by its five largest values. With none, it counts all records. */
  by?: Dimension;
  /** The length of a top list, if it is not five. */
  limit?: number;
  /** What one bar of a timeline covers, if it is not a month. */
  step?: Step;
  /** Leaves out some entries, such as the one whose page this is. */
  keeps?: (id: number) => boolean;
}

/** The charts that are drawn from one selection of records. */
export interface GroupPlan {
  title: string;
  records: RecordSet;
  filter: string;
  /** Events follow the chosen period. A catalogue is shown as it stands. */
  isEvents: boolean;
  charts: ChartPlan[];
}

export const BY = {
  actor: { field: 'threat_actors', noun: 'threat actor', to: 'threat_actors' },
  malware: { field: 'malware_kits', noun: 'malware kit', to: 'malware_kits' },
  technique: { field: 'attcks', noun: 'technique', to: 'attcks' },
  tactic: { field: 'tactics', noun: 'tactic', to: 'tactics' },
  vulnerability: { field: 'vulnerabilities', noun: 'vulnerability', to: 'vulnerabilities' },
  source: { field: 'sources', noun: 'source', to: 'sources' },
  technology: { field: 'technologies', noun: 'technology', to: 'technologies' },
  industry: { field: 'industries', noun: 'industry', to: 'sectors' },
  location: { field: 'locations', noun: 'location', to: 'countries' },
  origin: { field: 'locations', noun: 'sponsoring country', to: 'countries' },
  target: { field: 'targeted_locations', noun: 'targeted location', to: 'countries' },
  type: { field: 'type', noun: 'type' },
  priority: { field: 'priority', noun: 'priority' },
  platform: { field: 'platforms', noun: 'platform' },
  category: { field: 'category', noun: 'category' },
  reliability: { field: 'reliability', noun: 'reliability score' },
} satisfies Record<string, Dimension>;

export function top(title: string, by: Dimension, limit?: number): ChartPlan {
  return { kind: 'top', title, by, limit };
}

export function donut(title: string, by: Dimension): ChartPlan {
  return { kind: 'donut', title, by };
}

export function map(title: string, by: Dimension): ChartPlan {
  return { kind: 'map', title, by };
}

export function timeline(title: string, by?: Dimension): ChartPlan {
  return { kind: 'timeline', title, by };
}

/** Applies `keeps` to the charts that count by one catalogue's entries. */
export function keepingOnly(
  groups: GroupPlan[],
  collection: CatalogueName,
  keeps: (id: number) => boolean,
): GroupPlan[] {
  return groups.map((group) => ({
    ...group,
    charts: group.charts.map((chart) =>
      chart.by?.to === collection ? { ...chart, keeps } : chart,
    ),
  }));
}
