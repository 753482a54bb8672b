import type { ReactElement } from 'react';
import { TICKET_LABELS, TicketLink } from '#renderer/entities/ticket-link.tsx';
import { Indicator } from '#renderer/ui/collected-text.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Section } from '#renderer/ui/layout.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import { FIELD_LABELS, SUBJECT_LABELS, type RequestTicket } from '#shared/api/requests.ts';
import { defangText } from '#shared/defang.ts';
import { DueDate } from './due-date.tsx';

const NOT_GIVEN = <Muted>Not given</Muted>;

export function RequestOverview({ request }: { request: RequestTicket }): ReactElement {
  const related = [...request.incidents, ...request.finished_intel, ...request.raw_intel];
  const senders = [request.requester, ...request.clients.map(({ name }) => name)];
  return (
    <Section title="Overview">
      <Facts>
        {request.subject === 'takedown' ? (
          <TakedownFacts request={request} />
        ) : (
          <Fact label="Subject">{SUBJECT_LABELS[request.subject]}</Fact>
        )}
        <Fact label={FIELD_LABELS.due_at}>
          <DueDate request={request} />
        </Fact>
        <Fact label="Requested by">{senders.filter(Boolean).join(', ')}</Fact>
        <Fact label="Created">{request.created_at && formatTime(request.created_at)}</Fact>
        {related.map((ticket) => (
          <Fact key={ticket.id} label={TICKET_LABELS[ticket.collection] ?? 'About'}>
            <TicketLink ticket={ticket} />
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}

function TakedownFacts({ request }: { request: RequestTicket }): ReactElement {
  const { target, provider, abuse_email: address, provider_reference: reference } = request;
  return (
    <>
      <Fact label={FIELD_LABELS.target}>{target ? <Indicator value={target} /> : NOT_GIVEN}</Fact>
      <Fact label={FIELD_LABELS.urgency}>
        <PriorityTag priority={request.urgency} />
      </Fact>
      <Fact label={FIELD_LABELS.provider}>{provider ? defangText(provider) : NOT_GIVEN}</Fact>
      <Fact label={FIELD_LABELS.abuse_email}>
        {address ? <Indicator value={address} /> : NOT_GIVEN}
      </Fact>
      <Fact label={FIELD_LABELS.provider_reference}>
        {reference ? defangText(reference) : NOT_GIVEN}
      </Fact>
    </>
  );
}
