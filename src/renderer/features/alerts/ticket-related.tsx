import { Button, Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { relatedTicketsQuery, type RelatedTicket } from '#renderer/api/related-tickets.ts';
import { TICKET_LABELS, TicketLink } from '#renderer/entities/ticket-link.tsx';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { asLabel } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import type { Alert } from '#shared/api/tickets.ts';
import styles from './ticket.module.css';

const TICKETS_AT_FIRST = 5;

interface Props {
  alert: Alert;
  mayLoad: boolean;
}

export function RelatedTickets({ alert, mayLoad }: Props): ReactElement {
  const { modules } = useAccount();
  const query = useQuery({ ...relatedTicketsQuery(alert, modules), enabled: mayLoad });
  const { data: tickets, error } = query;
  return (
    <Section title="Related tickets">
      {query.isPending && <Muted>Loading…</Muted>}
      {error && !tickets && (
        <Row>
          <Muted>They could not be loaded. {error.message}</Muted>
          <Button size="small" text="Retry" onClick={() => void query.refetch()} />
        </Row>
      )}
      {tickets?.length === 0 && <Muted>None</Muted>}
      <Facts>
        {[...Map.groupBy(tickets ?? [], ({ collection }) => collection)].map(([kind, ofKind]) => (
          <Fact key={kind} label={TICKET_LABELS[kind] ?? kind}>
            <FirstFew items={ofKind} limit={TICKETS_AT_FIRST}>
              {(shown) => shown.map((ticket) => <RelatedLine key={ticket.id} ticket={ticket} />)}
            </FirstFew>
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}

function RelatedLine({ ticket }: { ticket: RelatedTicket }): ReactElement {
  return (
    <div className={styles.related}>
      <Muted>#{ticket.id}</Muted>
      <TicketLink ticket={ticket} />
      {ticket.status && <Tag minimal>{asLabel(ticket.status)}</Tag>}
    </div>
  );
}
