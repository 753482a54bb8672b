import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { alertQuery } from '#renderer/api/alerts.ts';
import { useWindowTitle } from '#renderer/ui/window-title.ts';
import { defangText } from '#shared/defang.ts';
import { Ticket } from './ticket.tsx';

/** A ticket with no queue beside it. */
export function TicketPage({ id }: { id: string }): ReactElement {
  const { data: alert } = useQuery(alertQuery(id));
  useWindowTitle(alert && `#${alert.id} ${defangText(alert.name)}`);
  return <Ticket id={id} />;
}
