import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { ChartGrid } from '#renderer/ui/charts/chart-card.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import { allOf } from '#shared/filter/write-filter.ts';
import { unique, withOr } from '#shared/words.ts';
import type { GroupPlan } from './chart-plans.ts';
import { hasMarks, useCharts } from './chart-data.ts';
import styles from './graphics.module.css';
import { countInWords } from './marks.ts';
import { usePeriod } from './period.ts';
import { PlannedChart } from './planned-chart.tsx';
import { RecordsLink } from './records-link.tsx';
import { totalOf } from './tallies.ts';
import { onlyDated, onlyUndated, useSummaries } from './use-summaries.ts';

interface Props {
  group: GroupPlan;
  /** The group's records in all time. */
  ever: { total: number; newest: string | undefined };
}

export function ChartGroup(props: Props): ReactElement {
  return (
    <Section title={props.group.title}>
      <GroupCharts {...props} />
    </Section>
  );
}

function GroupCharts({ group, ever }: Props): ReactElement {
  const { records, isEvents } = group;
  const period = usePeriod();
  const filter = allOf(group.filter, isEvents && period.filterOn(records.date));
  const inPeriod = isEvents && !period.isAllTime;
  const selection = inPeriod ? onlyDated({ records, filter }) : { records, filter };
  const { whole, charts, isLoading, error, hasAllFailed, retry } = useCharts(
    selection,
    group.charts,
  );
  if (isLoading) return <Loading />;
  if (error && hasAllFailed) return <Failure error={error} onRetry={retry} />;

  const total = totalOf(whole);
  if (total.count === 0) return <EmptyPeriod group={group} ever={ever} />;
  const unknown = unique(
    charts.flatMap(({ plan, having }) => (plan.by && !totalOf(having).count ? plan.by.noun : [])),
  );
  return (
    <>
      <p className={styles.summary}>
        <RecordsLink question={selection} tally={total} />
        <Muted>
          {inPeriod ? ' in the last year.' : ' in all.'}
          {unknown.length > 0 && ` No ${withOr(unknown)} is known.`}
          {isEvents && <Undated group={group} />}
          {error && ` Some counts are missing. ${error.message}`}
        </Muted>
      </p>
      <ChartGrid>
        {charts.filter(hasMarks).map((chart) => (
          <PlannedChart key={chart.plan.title} chart={chart} covering={period.ends} />
        ))}
      </ChartGrid>
    </>
  );
}

/** Records with no date are in no period and no month, so the charts alone would not show them. */
function Undated({ group: { records, filter } }: Pick<Props, 'group'>): ReactElement | null {
  const question = onlyUndated({ records, filter });
  const [pages = []] = useSummaries([question]).answers;
  const undated = totalOf(pages);
  if (undated.count === 0) return null;
  return (
    <>
      {' Undated, so only in all time and in no month: '}
      <RecordsLink question={question} tally={undated} />.
    </>
  );
}

function EmptyPeriod({ group: { records }, ever }: Props): ReactElement {
  const { setAllTime } = usePeriod();
  const newest = ever.newest ? `the newest is from ${formatDay(ever.newest)}` : 'none has a date';
  return (
    <Row>
      <Muted>
        No {records.noun[1]} in the last year. Of {countInWords(ever.total, records)} in all,{' '}
        {newest}.
      </Muted>
      <Button size="small" text="Show all time" onClick={() => setAllTime(true)} />
    </Row>
  );
}
