import { allOf } from '#shared/filter/write-filter.ts';
import { PRIORITIES } from '#shared/priority.ts';
import type { ChartPlan } from './chart-plans.ts';
import { bucketsOf, newestDayAgg, totalOf, type Pages, type TalliedBucket } from './tallies.ts';
import type { Question } from './use-summaries.ts';

/** A chart's records, parted by whether they have what it counts by. */
export interface ChartData extends Question {
  plan: ChartPlan;
  having: Pages;
  lacking: Pages;
}

/** The questions that `having` and `lacking` answer. */
export function chartQuestions(
  { records, filter }: Question,
  { by }: ChartPlan,
): [Question, Question] {
  const hasField = `${by?.field ?? records.date}:*`;
  // Buckets are not limited to five: the top of a sum is not the sum of each listing's top.
  const agg = [newestDayAgg(records.date), ...(by ? [by.field] : [])].join(',');
  return [
    { records, filter: allOf(filter, hasField), agg },
    { records, filter: allOf(filter, `NOT ${hasField}`) },
  ];
}

/** Largest first, but priorities go by severity. */
export function chartBuckets({ plan: { by, keeps }, having }: ChartData): TalliedBucket[] {
  const buckets = by ? bucketsOf(having, by.field) : [];
  if (by?.field === 'priority')
    return buckets.toSorted((one, other) => rankOf(other) - rankOf(one));
  return keeps ? buckets.filter(({ key }) => keeps(Number(key))) : buckets;
}

function rankOf({ key }: TalliedBucket): number {
  return PRIORITIES.findIndex((priority) => priority === key);
}

export function hasMarks(chart: ChartData): boolean {
  return chart.plan.by ? chartBuckets(chart).length > 0 : totalOf(chart.having).count > 0;
}
