import { Tag, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { markingOf, type Tlp } from '#shared/api/basics.ts';
import type { Priority } from '#shared/priority.ts';
import type { AlertStatus } from '#shared/ticket-status.ts';
import { asLabel } from './formats.ts';
import styles from './tags.module.css';

const STATUS_ICONS: Record<AlertStatus, IconName> = {
  new: 'dot',
  pending: 'time',
  acknowledged: 'eye-open',
  resolved: 'tick',
};

export function PriorityTag({ priority }: { priority: Priority | null }): ReactElement {
  return (
    <span className={styles.priority} data-priority={priority}>
      {asLabel(priority ?? 'unknown')}
    </span>
  );
}

export function StatusTag({ status }: { status: AlertStatus }): ReactElement {
  return (
    <Tag minimal icon={STATUS_ICONS[status]} intent={status === 'new' ? 'primary' : 'none'}>
      {asLabel(status)}
    </Tag>
  );
}

export function TlpTag({ tlp }: { tlp: Tlp | null }): ReactElement | null {
  if (!tlp) return null;
  return (
    <span className={styles.tlp} data-tlp={tlp}>
      {markingOf(tlp)}
    </span>
  );
}
