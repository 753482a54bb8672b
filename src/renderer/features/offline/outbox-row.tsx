import { Button, Tag, type Intent } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { TicketLink } from '#renderer/entities/ticket-link.tsx';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import type { OutboxItem, OutboxState } from '#shared/ipc/offline.ts';
import { countOf } from '#shared/words.ts';
import styles from './offline.module.css';

const TICKETS_NAMED = 3;

interface Look {
  label: string;
  intent: Intent;
  send?: string;
  discard: string;
}

const LOOKS: Record<OutboxState, Look> = {
  waiting: { label: 'Waiting', intent: 'none', discard: 'Discard' },
  held: { label: 'Waits for your choice above', intent: 'none', discard: 'Discard' },
  clashed: { label: 'Conflict', intent: 'danger', send: 'Apply mine', discard: 'Keep theirs' },
  refused: { label: 'Refused', intent: 'danger', send: 'Try again', discard: 'Discard' },
};

interface Props {
  item: OutboxItem;
  onSend: () => void;
  onDiscard: () => void;
  onOpenTicket: () => void;
}

export function OutboxRow({ item, onSend, onDiscard, onOpenTicket }: Props): ReactElement {
  const { label, intent, send, discard } = LOOKS[item.state];
  const others = item.tickets.length - TICKETS_NAMED;
  return (
    <li className={styles.item}>
      <div className={styles.what}>
        <Row>
          <b>{item.summary}</b>
          <Tag minimal intent={intent}>
            {label}
          </Tag>
          <Muted>{formatTime(item.madeAt)}</Muted>
        </Row>
        {item.tickets.slice(0, TICKETS_NAMED).map((ticket) => (
          <div key={ticket.id} className={styles.ticket} role="presentation" onClick={onOpenTicket}>
            <TicketLink ticket={ticket} />
          </div>
        ))}
        {others > 0 && <Muted>and {countOf(others, 'other')}</Muted>}
        {item.text && <CollectedText text={item.text} />}
        {item.problem && <div className={styles.problem}>{item.problem}</div>}
      </div>
      {send && <Button size="small" text={send} onClick={onSend} />}
      <Button
        size="small"
        variant={send ? 'solid' : 'minimal'}
        text={discard}
        onClick={onDiscard}
      />
    </li>
  );
}
