import { ProgressBar } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { lastSuccess, relativeTime, SourceState } from '#renderer/entities/source-state.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import type { CollectorStatus } from '#shared/api/collectors.ts';
import { describeCounts, type ImportCounts } from '#shared/api/tasks.ts';
import { countOf } from '#shared/words.ts';
import styles from './sources.module.css';

/** A sliver of bar shows that a run has begun. */
const LEAST_PROGRESS = 0.03;

export function SourceStanding(props: { collector: CollectorStatus; now: number }): ReactElement {
  const { collector, now } = props;
  const { enabled, task, last_success_at: succeededAt, next_run_at: dueAt } = collector;
  const { last_counts: counts, last_error: error, last_note: note, total_added: total } = collector;
  return (
    <div className={styles.standing}>
      <b>
        <SourceState collector={collector} />
      </b>
      {task?.status === 'running' && (
        <>
          <ProgressBar
            intent="primary"
            aria-label="Progress"
            value={Math.max(task.progress, LEAST_PROGRESS)}
          />
          {task.step && <Muted>{task.step}</Muted>}
        </>
      )}
      {enabled && error && <span className={styles.error}>{error}</span>}
      {enabled && note && <span>{note}</span>}
      {succeededAt && counts && (
        <span title={formatTime(succeededAt)}>
          {lastSuccess(collector, now)}: {outcomeOf(counts)}
        </span>
      )}
      {total > 0 && <Muted>{countOf(total, 'record')} added in all</Muted>}
      {dueAt && !task && (
        <span title={formatTime(dueAt)}>
          <Muted>Next run {Date.parse(dueAt) > now ? relativeTime(dueAt, now) : 'is due'}</Muted>
        </span>
      )}
    </div>
  );
}

function outcomeOf(counts: ImportCounts): string {
  const hasNews = counts.added + counts.updated + counts.skipped > 0;
  return hasNews ? describeCounts(counts) : 'nothing new';
}
