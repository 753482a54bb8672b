import type { ChartPlan } from './chart-plans.ts';
import type { RecordSet } from './record-sets.ts';
import type { Pages } from './tallies.ts';

export const TOP_LENGTH = 5;
export const LONGEST_LIST = 200;

/** How many buckets a top list asks for. Other charts draw them all. */
export function bucketLimit(
  { records }: { records: RecordSet },
  { kind, limit = TOP_LENGTH }: ChartPlan,
): number | undefined {
  if (kind !== 'top') return undefined;
  return records.routeWith ? LONGEST_LIST : limit;
}

/**
 * Whether a limit may have cut off a bucket that belongs on the chart: the top of a sum is not the
 * sum of each listing's top, and an entry that is left out makes room for one more.
 */
export function needsEveryBucket(chart: {
  records: RecordSet;
  plan: ChartPlan;
  having: Pages;
}): boolean {
  const { by, keeps } = chart.plan;
  const limit = bucketLimit(chart, chart.plan);
  const lists = chart.having.map((page) => page?.aggregations[by?.field ?? ''] ?? []);
  if (!lists.some(({ length }) => length === limit)) return false;
  const isSum = lists.filter(({ length }) => length > 0).length > 1;
  return isSum || lists.flat().some(({ key }) => keeps?.(Number(key)) === false);
}
