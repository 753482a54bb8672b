import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { defangText } from '#shared/defang.ts';
import { isReportKind } from '#shared/report-kinds.ts';
import { AlertLink } from './alert-link.tsx';
import { alertRoute, requestRoute, signalRoute } from './record-routes.ts';
import { reportPath } from './report-address.ts';

export interface NamedTicket {
  collection: string;
  id: number | string;
  name: string;
}

export const TICKET_LABELS: Record<string, string> = {
  incidents: 'Alert',
  takedowns: 'Takedown',
  rfis: 'Service request',
  support: 'Support request',
  finished_intel: 'Finished intel',
  raw_intel: 'Raw intel',
  signals: 'Signal',
};

/** Leads to a ticket of any type, or to a signal, by its defanged name. */
export function TicketLink({ ticket }: { ticket: NamedTicket }): ReactElement {
  const name = defangText(ticket.name);
  const props = { title: name, dir: 'auto', children: name };
  if (ticket.collection === 'incidents') return <AlertLink id={ticket.id} {...props} />;
  return <Link to={ticketRoute(ticket)} {...props} />;
}

export function ticketRoute(ticket: NamedTicket): string {
  if (ticket.collection === 'incidents') return alertRoute(ticket);
  if (ticket.collection === 'signals') return signalRoute(ticket);
  return isReportKind(ticket.collection) ? reportPath(ticket) : requestRoute(ticket);
}
