import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { batchedAlertQuery } from '#renderer/api/alert-batches.ts';
import { alertQuery } from '#renderer/api/alerts.ts';
import { hasStatus } from '#renderer/api/client.ts';
import { TicketNotFound } from '#renderer/entities/ticket-redirect.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import { useIsSettled } from '#renderer/ui/settled.ts';
import frame from '#renderer/ui/ticket-frame.module.css';
import { TicketActions } from './ticket-actions.tsx';
import { TicketBody, TicketHeading } from './ticket-body.tsx';
import { TriageBar } from './triage/triage-bar.tsx';

interface Props {
  id: string;
  /** The queue has a bar of its own, which also acts on its selection. */
  hasTriageBar?: boolean;
  /** It has no actions at all. */
  isReadOnly?: boolean;
  /** A row shares its query, and would otherwise be fetched on its own after every later change. */
  hasRow?: boolean;
}

export function Ticket({ id, hasTriageBar = true, isReadOnly, hasRow }: Props): ReactElement {
  // Alerts that a held key runs past fetch no sightings or related tickets.
  const isSettled = useIsSettled(id);
  const query = useQuery(hasRow ? batchedAlertQuery(Number(id)) : alertQuery(id));
  const alert = query.data;
  if (hasStatus(query.error, 403, 404)) return <TicketNotFound />;
  if (!alert && query.error) {
    return <Failure error={query.error} onRetry={() => void query.refetch()} />;
  }
  if (!alert) return <Loading title="Loading ticket" />;

  return (
    <article className={frame.frame} aria-label="Ticket">
      <div className={frame.head}>
        <TicketHeading alert={alert} />
        {!isReadOnly && (
          <>
            {hasTriageBar && (
              <div className={frame.actions}>
                <TriageBar alerts={[alert]} />
              </div>
            )}
            <TicketActions alert={alert} />
          </>
        )}
      </div>
      <div key={alert.id} className={frame.body}>
        <TicketBody alert={alert} mayLoad={isSettled} />
      </div>
    </article>
  );
}
