import type { ReactElement } from 'react';
import type { Series } from '#renderer/ui/charts/mark.ts';
import { STEPS } from '#renderer/ui/charts/months.ts';
import { Timeline } from '#renderer/ui/charts/timeline.tsx';
import { asLabel } from '#renderer/ui/formats.ts';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import { chartQuestions, type ChartData } from './chart-data.ts';
import { hrefOf, type FilteredMark } from './marks.ts';
import { bucketsOf, totalOf } from './tallies.ts';
import { narrowed, onlyDated, useSummaries } from './use-summaries.ts';

interface Props {
  chart: ChartData;
  /** What to stack. With none, all the chart's records are one layer. */
  layers: FilteredMark[];
  covering?: string[];
}

export function MonthlyChart({ chart, layers, covering }: Props): ReactElement {
  const { records } = chart;
  const { step = 'month' } = chart.plan;
  const stacked = layers.length > 0 ? layers : [wholeOf(chart)];
  const { answers, isLoading, error, hasAllFailed, retry } = useSummaries(
    stacked.map(({ question }) => ({ ...onlyDated(question), agg: `${records.date}(by:${step})` })),
  );
  if (isLoading) return <Loading />;
  if (error && hasAllFailed) return <Failure error={error} onRetry={retry} />;

  const series = stacked.map((layer, at): Series => {
    const months = bucketsOf(answers[at] ?? [], records.date).map((bucket) => ({
      key: bucket.name,
      label: `${layer.label}, ${STEPS[step].format(bucket.name)}`,
      count: bucket.count,
      href: hrefOf(narrowed(onlyDated(layer.question), `${records.date}:${bucket.name}`), bucket),
    }));
    return { ...layer, months };
  });
  return <Timeline series={series} noun={records.noun} covering={covering} step={step} />;
}

function wholeOf(chart: ChartData): FilteredMark {
  const [dated] = chartQuestions(chart, chart.plan);
  const total = totalOf(chart.having);
  const label = asLabel(chart.records.noun[1]);
  return {
    key: 'all',
    label,
    count: total.count,
    question: chart,
    href: hrefOf(dated, total),
  };
}
