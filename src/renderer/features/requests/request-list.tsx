import { Tag } from '@blueprintjs/core';
import { useEffect, useId, type KeyboardEvent, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { requestRoute } from '#renderer/entities/record-routes.ts';
import { RequestStatusTag } from '#renderer/entities/request-status-tag.tsx';
import { useCommands } from '#renderer/ui/commands.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { stepOf } from '#renderer/ui/list-keys.ts';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import type { RequestTicket } from '#shared/api/requests.ts';
import { defangText } from '#shared/defang.ts';
import { FINISHED_STATUSES } from '#shared/request-status.ts';
import { DueDate } from './due-date.tsx';
import styles from './requests.module.css';

interface Props {
  label: string;
  requests: RequestTicket[];
  openId: number;
  showsClients: boolean;
}

export function RequestList({ label, requests, openId, showsClients }: Props): ReactElement {
  const listId = useId();
  const { search } = useLocation();
  const navigate = useNavigate();
  const openIndex = requests.findIndex(({ id }) => id === openId);
  const openRowId = openIndex < 0 ? undefined : `${listId}-${openId}`;
  useEffect(() => {
    if (openRowId) document.getElementById(openRowId)?.scrollIntoView({ block: 'nearest' });
  }, [openRowId]);

  const open = (request: RequestTicket | undefined): void => {
    if (!request || request.id === openId) return;
    // Without flushSync, a quick second key would start from the request that the first one left.
    void navigate({ pathname: requestRoute(request), search }, { flushSync: true });
  };
  const move = (step: number): void => open(requests[Math.max(0, openIndex + step)]);
  useCommands([
    { title: 'Next', group: label, keys: ['j'], icon: 'arrow-down', run: () => move(1) },
    { title: 'Previous', group: label, keys: ['k'], icon: 'arrow-up', run: () => move(-1) },
  ]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = stepOf(event);
    if (!step) return;
    event.preventDefault();
    move(step);
  };
  return (
    <div
      className={styles.list}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={openRowId}
      onKeyDown={onKeyDown}
    >
      {requests.map((request) => (
        <div
          key={request.id}
          id={`${listId}-${request.id}`}
          className={styles.row}
          role="option"
          aria-selected={request.id === openId}
          onClick={() => open(request)}
        >
          <RequestSummary request={request} showsClient={showsClients} />
        </div>
      ))}
    </div>
  );
}

function RequestSummary(props: { request: RequestTicket; showsClient: boolean }): ReactElement {
  const { request } = props;
  const isUnread = !request.user_state.read;
  const name = defangText(request.name);
  return (
    <>
      <div className={styles.name} data-unread={isUnread}>
        <span dir="auto" title={name}>
          {name}
        </span>
        {isUnread && (
          <Tag round intent="primary">
            Unread
          </Tag>
        )}
        <Muted>#{request.id}</Muted>
      </div>
      <Row>
        <RequestStatusTag status={request.status} />
        {request.subject === 'takedown' && <PriorityTag priority={request.urgency} />}
        {request.collection === 'support' && <Tag minimal>Support</Tag>}
        {props.showsClient && <span>{request.clients[0]?.name}</span>}
        {request.due_at && !FINISHED_STATUSES.includes(request.status) && (
          <Muted>
            Due <DueDate request={request} />
          </Muted>
        )}
      </Row>
    </>
  );
}
