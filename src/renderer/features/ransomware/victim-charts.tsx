import type { ReactElement } from 'react';
import { hasMarks, useCharts } from '#renderer/entities/graphics/chart-data.ts';
import { BY, map, timeline, top } from '#renderer/entities/graphics/chart-plans.ts';
import { usePeriod } from '#renderer/entities/graphics/period.ts';
import { PlannedChart } from '#renderer/entities/graphics/planned-chart.tsx';
import { RecordsLink } from '#renderer/entities/graphics/records-link.tsx';
import { totalOf } from '#renderer/entities/graphics/tallies.ts';
import type { Question } from '#renderer/entities/graphics/use-summaries.ts';
import { ChartGrid } from '#renderer/ui/charts/chart-card.tsx';
import type { Step } from '#renderer/ui/charts/months.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import styles from './ransomware.module.css';

const TOP_LENGTH = 10;
const GROUP = { ...BY.actor, noun: 'group' };
const SECTOR = { ...BY.industry, noun: 'sector' };
const COUNTRY = { ...BY.location, noun: 'country' };

export function VictimCharts({
  selection,
  step,
}: {
  selection: Question;
  step: Step;
}): ReactElement {
  const { ends } = usePeriod();
  const { whole, charts, isLoading, error, retry } = useCharts(selection, [
    { ...timeline(`Victims by ${step}`), step },
    top('Groups', GROUP, TOP_LENGTH),
    map('Countries', COUNTRY),
    top('Sectors', SECTOR, TOP_LENGTH),
  ]);
  if (isLoading) return <Loading />;
  if (error) return <Failure error={error} onRetry={retry} />;
  const unknown = charts.filter((chart) => !hasMarks(chart));
  return (
    <>
      <p className={styles.summary}>
        <RecordsLink question={selection} tally={totalOf(whole)} />{' '}
        <Muted>
          named on leak sites. The claims are the groups’ own, and are not verified.
          {unknown.map(({ plan }) => ` No ${plan.by?.noun} is known.`)}
        </Muted>
      </p>
      <ChartGrid>
        {charts.filter(hasMarks).map((chart) => (
          <PlannedChart
            key={chart.plan.title}
            chart={chart}
            covering={step === 'month' ? ends : []}
          />
        ))}
      </ChartGrid>
    </>
  );
}
