import { useQueries } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { batchedAlertQuery } from '#renderer/api/alert-batches.ts';
import { LIMITS } from '#shared/limits.ts';
import { countOf } from '#shared/words.ts';
import { Ticket } from '../ticket.tsx';
import { TriageBar } from '../triage/triage-bar.tsx';
import type { TriageProps } from '../triage/triage-props.ts';
import styles from './queue.module.css';
import { useLeadWindows } from './use-lead-windows.ts';
import { useReading } from './use-reading.ts';
import { BULK_LIMIT } from './use-queue-selection.ts';

/** Enough for the bar to tell which actions to offer. They still go to every target. */
const MOST_LOADED = 100;

interface Props extends Pick<TriageProps, 'onChanged' | 'onUndone'> {
  /** The open alert, as the address spells it. */
  issue: string | undefined;
  /** What an action goes to: the selection, or else the cursor's group or alert. */
  targets: number[];
  isSelection: boolean;
  isStale: boolean;
}

export function TicketPane({
  issue,
  targets,
  isSelection,
  isStale,
  ...events
}: Props): ReactElement {
  const ids = targets.slice(0, LIMITS.bulkItems);
  const alerts = useQueries({
    queries: ids.slice(0, MOST_LOADED).map(batchedAlertQuery),
    combine: (results) => results.flatMap(({ data }) => data ?? []),
  });
  useReading(alerts.find(({ id }) => String(id) === issue));
  useLeadWindows(issue === undefined ? undefined : Number(issue));

  const hasRow = ids.some((id) => String(id) === issue);
  const isMany = isSelection || ids.length > 1;
  return (
    <div className={styles.pane}>
      {/* It is mounted even with no alert, because undo lives in it. */}
      <section className={styles.triage} aria-label="Triage" data-many={isMany} inert={isStale}>
        {isMany && alerts.length > 0 && (
          <b title={targets.length > ids.length ? BULK_LIMIT : undefined}>
            {countOf(ids.length, isSelection ? 'selected alert' : 'grouped alert')}
          </b>
        )}
        <TriageBar alerts={alerts} ids={ids} {...events} />
      </section>
      <div className={styles.ticket}>
        {issue && <Ticket id={issue} hasTriageBar={false} hasRow={hasRow} />}
      </div>
    </div>
  );
}
