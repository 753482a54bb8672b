import { Button, NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { hasMarks, useCharts } from '#renderer/entities/graphics/chart-data.ts';
import { timeline } from '#renderer/entities/graphics/chart-plans.ts';
import { useNarrowing } from '#renderer/entities/graphics/narrowing.ts';
import { PlannedChart } from '#renderer/entities/graphics/planned-chart.tsx';
import { RecordsLink } from '#renderer/entities/graphics/records-link.tsx';
import { totalOf } from '#renderer/entities/graphics/tallies.ts';
import { stepFor } from '#renderer/entities/graphics/time-step.ts';
import {
  onlyDated,
  onlyUndated,
  useSummaries,
  type Question,
} from '#renderer/entities/graphics/use-summaries.ts';
import type { Step } from '#renderer/ui/charts/months.ts';
import { asLabel, zoneName } from '#renderer/ui/formats.ts';
import { WaysToFill } from '#renderer/entities/ways-to-fill.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { Failure, Loaded, Loading } from '#renderer/ui/load-states.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { QUERY_PARAMETER } from '#shared/analytics-address.ts';
import { rangeOf } from '#shared/search/timeframes.ts';
import { withOr } from '#shared/words.ts';
import type { TabAnswer } from './analytics-query.ts';
import { FACETS, type TabPlan } from './analytics-tabs.ts';
import styles from './analytics.module.css';
import { Results } from './results.tsx';

export function TabAnalysis({ answer }: { answer: TabAnswer }): ReactElement {
  const { tab, filter, summary } = answer;
  const { terms, routeFor } = useNarrowing();
  const routeWith = (more: string[]): string => routeFor([...terms, ...more], { tab: tab.name });
  const selection = { records: { ...tab.records, routeWith }, filter };
  return (
    <Loaded query={summary}>
      {(page) =>
        page.total === 0 ? (
          <NoRecords tab={tab} isFiltered={filter !== ''} />
        ) : (
          <div key={filter} className={styles.panes}>
            <div className={styles.pane}>
              <OverTime tab={tab} selection={selection} step={stepFor([page], tab.records.date)} />
              <Results tab={tab} filter={filter} total={page.total} />
            </div>
            {/* Last, so that the portal answers for the results before it counts the facets. */}
            <Facets selection={selection} />
          </div>
        )
      }
    </Loaded>
  );
}

function Facets({ selection }: { selection: Question }): ReactElement {
  const { charts, isLoading, error, retry } = useCharts(selection, FACETS);
  if (isLoading) return <Loading />;
  if (error) return <Failure error={error} onRetry={retry} />;
  const unknown = charts.flatMap((chart) => (hasMarks(chart) ? [] : (chart.plan.by?.noun ?? [])));
  return (
    <section className={styles.pane} aria-label="Facets">
      {charts.filter(hasMarks).map((chart) => (
        <PlannedChart key={chart.plan.title} chart={chart} />
      ))}
      {unknown.length > 0 && <Muted>No {withOr(unknown)} is known.</Muted>}
    </section>
  );
}

function OverTime(props: { tab: TabPlan; selection: Question; step: Step }): ReactElement {
  const { tab, selection, step } = props;
  const { noun } = tab.records;
  const title = `${asLabel(noun[1])} by ${step}, in ${zoneName()}`;
  const { charts, isLoading, error, retry } = useCharts(onlyDated(selection), [
    { ...timeline(title, tab.layers), step },
  ]);
  const [chart] = charts;
  const [undatedPages = []] = useSummaries([onlyUndated(selection)]).answers;
  if (error) return <Failure error={error} onRetry={retry} />;
  if (isLoading || !chart) return <Loading />;
  const undated = totalOf(undatedPages);
  return (
    <>
      {hasMarks(chart) && <PlannedChart chart={chart} />}
      {undated.count > 0 && (
        <p className={styles.undated}>
          Undated, so not on the timeline:{' '}
          <RecordsLink question={onlyUndated(selection)} tally={undated} />.
        </p>
      )}
    </>
  );
}

function NoRecords({ tab, isFiltered }: { tab: TabPlan; isFiltered: boolean }): ReactElement {
  const navigate = useNavigate();
  const { terms, routeFor } = useNarrowing();
  const [timeframe] = useUrlState('timeframe');
  const [, several] = tab.records.noun;
  if (!isFiltered) {
    return (
      <NonIdealState
        icon="timeline-bar-chart"
        title={`No ${several} yet`}
        description="Collectors and imported files fill this."
        action={<WaysToFill />}
      />
    );
  }
  const [text, route] = rangeOf(timeframe)
    ? ['Show all time', routeFor(terms, { timeframe: '' })]
    : ['Clear the query', routeFor([], { [QUERY_PARAMETER]: '' })];
  return (
    <NonIdealState
      icon="search"
      title={`No ${several} match`}
      action={<Button text={text} onClick={() => void navigate(route)} />}
    />
  );
}
