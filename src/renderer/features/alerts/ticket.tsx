import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { alertQuery } from '#renderer/api/alerts.ts';
import { hasStatus } from '#renderer/api/client.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useWindowTitle } from '#renderer/ui/window-title.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { TicketActions } from './ticket-actions.tsx';
import { TicketBody, TicketHeading } from './ticket-body.tsx';
import frame from '#renderer/ui/ticket-frame.module.css';

interface Props {
  id: string;
  /** The list's copy, shown at once while the ticket itself loads. */
  preview?: Alert;
  /** The controls that change the alert. Without them, the ticket brings its own. */
  actions?: (alert: Alert) => ReactNode;
  canPopOut?: boolean;
}

export function Ticket({ id, preview, actions, canPopOut = true }: Props): ReactElement {
  const query = useQuery({ ...alertQuery(id), placeholderData: preview });
  if (hasStatus(query.error, 403, 404))
    return <NonIdealState icon="search" title="Ticket not found" />;
  return (
    <Loaded query={query} loadingTitle="Loading ticket">
      {(alert) => (
        <article className={frame.frame} aria-label="Ticket">
          <div className={frame.head}>
            <TicketHeading alert={alert} />
            {actions ? actions(alert) : <TicketActions alert={alert} canPopOut={canPopOut} />}
          </div>
          <div key={alert.id} className={frame.body}>
            <TicketBody alert={alert} />
          </div>
        </article>
      )}
    </Loaded>
  );
}

/** A ticket that has a window to itself. */
export function TicketWindow(): ReactElement {
  const { issue = '' } = useParams();
  const { data: alert } = useQuery(alertQuery(issue));
  useWindowTitle(alert && `#${alert.id} ${defangText(alert.name)}`);
  return <Ticket id={issue} canPopOut={false} />;
}
