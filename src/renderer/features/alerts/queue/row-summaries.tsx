import { Classes, Icon } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { memo, type ReactElement } from 'react';
import { batchedAlertQuery } from '#renderer/api/alert-batches.ts';
import { SubcategoryIcon } from '#renderer/entities/subcategory-icon.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { PriorityTag, StatusTag } from '#renderer/ui/tags.tsx';
import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { queueStateOf } from '#shared/queue-views.ts';
import { countOf } from '#shared/words.ts';
import { formatAge, minuteAtom } from './age.ts';
import { isUnread } from './use-reading.ts';
import styles from './rows.module.css';

interface AlertProps {
  id: number;
  showsClient: boolean;
}

export const AlertSummary = memo(function AlertSummary({ id, showsClient }: AlertProps) {
  const { data: alert, error } = useQuery(batchedAlertQuery(id));
  if (!alert && error) return <div className={styles.summary}>{error.message}</div>;
  if (!alert) return <Placeholder />;
  const name = defangText(alert.name);
  const owners = [showsClient && alert.clients[0]?.name, alert.client_state[0]?.assignee];
  return (
    <div className={styles.summary} data-status={alert.status} data-unread={isUnread(alert)}>
      <div className={styles.name} dir="auto" title={name}>
        {name}
      </div>
      <div className={styles.meta}>
        <PriorityTag priority={alert.priority} />
        <SubcategoryIcon subcategory={alert.subcategory} size={14} />
        <StatusTag status={alert.status} />
        <Snooze alert={alert} />
        <span className={styles.fill}>{owners.filter(Boolean).join(' · ')}</span>
        <Age alert={alert} />
      </div>
      {isUnread(alert) && <span className={styles.unread} role="img" aria-label="Unread" />}
    </div>
  );
});

interface GroupProps {
  name: string;
  /** The group has this alert's place in the order, so it shows its priority and age. */
  firstId: number;
  count: number;
}

export const GroupSummary = memo(function GroupSummary({ name, firstId, count }: GroupProps) {
  const { data: first } = useQuery(batchedAlertQuery(firstId));
  return (
    <div className={styles.summary}>
      <div className={styles.name} dir="auto">
        <b>{defangText(name)}</b>
      </div>
      <div className={styles.meta}>
        {first && <PriorityTag priority={first.priority} />}
        <Icon icon="layers" size={14} />
        <span className={styles.fill}>{countOf(count, 'related alert')}</span>
        {first && <Age alert={first} />}
      </div>
    </div>
  );
});

function Placeholder(): ReactElement {
  return (
    <div className={styles.summary} role="img" aria-label="Loading">
      <div className={`${styles.placeholder} ${Classes.SKELETON}`} />
    </div>
  );
}

function Snooze({ alert }: { alert: Alert }): ReactElement | null {
  if (!alert.snoozed_until || queueStateOf(alert) !== 'snoozed') return null;
  const words = `Snoozed until ${formatTime(alert.snoozed_until)}`;
  return <Icon icon="moon" size={12} title={words} htmlTitle={words} />;
}

function Age({ alert: { published_at: time } }: { alert: Alert }): ReactElement | null {
  const now = useAtomValue(minuteAtom);
  if (!time) return null;
  return (
    <time dateTime={time} title={formatTime(time)}>
      {formatAge(time, now)}
    </time>
  );
}
