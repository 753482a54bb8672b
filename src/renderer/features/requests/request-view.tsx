import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { hasStatus } from '#renderer/api/client.ts';
import { markReport } from '#renderer/api/reports.ts';
import { requestQuery } from '#renderer/api/requests.ts';
import { RequestStatusTag } from '#renderer/entities/request-status-tag.tsx';
import { TICKET_LABELS } from '#renderer/entities/ticket-link.tsx';
import { TicketNotFound } from '#renderer/entities/ticket-redirect.tsx';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import frame from '#renderer/ui/ticket-frame.module.css';
import type { RequestTicket } from '#shared/api/requests.ts';
import { defangText } from '#shared/defang.ts';
import type { RequestKind } from '#shared/request-kinds.ts';
import { CommentBox } from './comment-box.tsx';
import { RequestActions } from './request-actions.tsx';
import { RequestAttachments } from './request-attachments.tsx';
import { RequestHistory } from './request-history.tsx';
import { RequestOverview } from './request-overview.tsx';

interface Props {
  kind: RequestKind;
  id: string;
  /** Shown if there is no such ticket of this kind. */
  otherwise?: ReactElement;
}

/** One takedown or request, beside its list or in a window of its own. */
export function RequestView({ kind, id, otherwise }: Props): ReactElement {
  const query = useQuery(requestQuery(kind, id));
  if (hasStatus(query.error, 403, 404)) return otherwise ?? <TicketNotFound />;
  return (
    <Loaded query={query} loadingTitle="Loading ticket">
      {(request) => <RequestDetail key={request.id} request={request} />}
    </Loaded>
  );
}

function RequestDetail({ request }: { request: RequestTicket }): ReactElement {
  useMarkRead(request);
  const label = TICKET_LABELS[request.collection];
  return (
    <article className={frame.frame} aria-label={label}>
      <div className={frame.head}>
        <Row>
          <RequestStatusTag status={request.status} />
          <TlpTag tlp={request.tlp} />
          <Muted>
            {label} #{request.id}
          </Muted>
        </Row>
        <h2 className={frame.title} dir="auto">
          {defangText(request.name)}
        </h2>
        <RequestActions request={request} />
      </div>
      <div className={frame.body}>
        <RequestOverview request={request} />
        <Section title="Description">
          <CollectedText text={request.description ?? ''} />
        </Section>
        <RequestAttachments request={request} />
        <Section title="Comments and history">
          <RequestHistory activities={request.activities} />
          <CommentBox request={request} />
        </Section>
      </div>
    </article>
  );
}

/** A reply that arrives while nobody looks at the window stays news until somebody does. */
function useMarkRead({ id, user_state: { read } }: RequestTicket): void {
  const client = useQueryClient();
  useEffect(() => {
    if (read) return undefined;
    // If it fails, the request stays unread, which needs no telling.
    const mark = (): void =>
      void markReport(id, true).then(
        () => client.invalidateQueries({ queryKey: ['requests'] }),
        () => undefined,
      );
    if (document.hasFocus()) mark();
    window.addEventListener('focus', mark);
    return () => window.removeEventListener('focus', mark);
  }, [client, id, read]);
}
