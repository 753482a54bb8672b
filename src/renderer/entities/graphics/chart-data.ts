import { PRIORITIES } from '#shared/priority.ts';
import type { ChartPlan } from './chart-plans.ts';
import { bucketsOf, newestDayAgg, totalOf, type Pages, type TalliedBucket } from './tallies.ts';
import { bucketLimit, needsEveryBucket } from './top-limits.ts';
import { narrowed, useSummaries, type Question, type Summaries } from './use-summaries.ts';

/** A chart's records, parted by whether they have what it counts by. */
export interface ChartData extends Question {
  plan: ChartPlan;
  having: Pages;
  lacking: Pages;
}

interface Charts extends Omit<Summaries, 'answers'> {
  /** The answer to the selection itself. */
  whole: Pages;
  charts: ChartData[];
}

export function useCharts(selection: Question, plans: ChartPlan[]): Charts {
  const { answers, ...state } = useSummaries([
    selection,
    ...plans.flatMap((plan) => chartQuestions(selection, plan, bucketLimit(selection, plan))),
  ]);
  const [whole = [], ...ofCharts] = answers;
  const charts = plans.map((plan, at): ChartData => {
    const [having = [], lacking = []] = ofCharts.slice(2 * at);
    return { ...selection, plan, having, lacking };
  });

  const unsure = charts.filter(needsEveryBucket);
  const again = useSummaries(unsure.map(({ plan }) => chartQuestions(selection, plan)[0]));
  return {
    whole,
    charts: charts.map((chart) => {
      return { ...chart, having: again.answers[unsure.indexOf(chart)] ?? chart.having };
    }),
    isLoading: state.isLoading || again.isLoading,
    error: state.error ?? again.error,
    hasAllFailed: state.hasAllFailed,
    retry: () => [state, again].forEach(({ retry }) => retry()),
  };
}

/** The questions that `having` and `lacking` answer. */
export function chartQuestions(
  question: Question,
  { by }: ChartPlan,
  limit?: number,
): [Question, Question] {
  const { records } = question;
  const hasField = `${by?.field ?? records.date}:*`;
  const counted = by ? [limit ? `${by.field}(limit:${limit})` : by.field] : [];
  const agg = [newestDayAgg(records.date), ...counted].join(',');
  return [{ ...narrowed(question, hasField), agg }, narrowed(question, `NOT ${hasField}`)];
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
