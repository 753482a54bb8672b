import { Button, Callout, NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { hasCode, hasStatus } from '#renderer/api/client.ts';
import { WaysToFill } from '../ways-to-fill.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import { ChartGroup } from './chart-group.tsx';
import type { GroupPlan } from './chart-plans.ts';
import styles from './graphics.module.css';
import { PeriodChoice } from './period-choice.tsx';
import { newestDay, newestDayAgg, totalOf } from './tallies.ts';
import { useSummaries } from './use-summaries.ts';

interface Props {
  groups: GroupPlan[];
  /** Says what fills the charts, for when no group has a record. */
  emptyMessage: string;
  /** Shown if every request fails. The default is the failure's own message. */
  failureMessage?: string;
}

/** Draws the groups that have records, under one choice of period. */
export function GraphicsBoard({ groups, emptyMessage, failureMessage }: Props): ReactElement {
  const { answers, isLoading, error, hasAllFailed, retry } = useSummaries(
    groups.map(({ records, filter }) => ({ records, filter, agg: newestDayAgg(records.date) })),
  );
  if (isLoading) return <Loading />;
  if (error && hasAllFailed) {
    const isGeneral = failureMessage && !hasStatus(error, 402) && !hasCode(error, 'Offline');
    return <Failure error={isGeneral ? new Error(failureMessage) : error} onRetry={retry} />;
  }

  const filled = groups.flatMap((group, at) => {
    const pages = answers[at] ?? [];
    const ever = { total: totalOf(pages).count, newest: newestDay(pages, group.records.date) };
    return ever.total > 0 ? [{ group, ever }] : [];
  });
  return (
    <>
      {error && (
        <Callout compact intent="warning" className={styles.notice}>
          Some charts are missing. {error.message}{' '}
          <Button size="small" variant="outlined" text="Retry" onClick={retry} />
        </Callout>
      )}
      {filled.some(({ group }) => group.isEvents) && <PeriodChoice />}
      {filled.map(({ group, ever }) => (
        <ChartGroup key={group.title} group={group} ever={ever} />
      ))}
      {filled.length === 0 && !error && (
        <NonIdealState
          className={styles.empty}
          icon="chart"
          title="Nothing to chart yet"
          description={emptyMessage}
          action={<WaysToFill />}
        />
      )}
    </>
  );
}
