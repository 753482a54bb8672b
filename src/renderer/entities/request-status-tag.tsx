import { Tag, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { APPROVED, WAITING, type RequestStatus } from '#shared/request-status.ts';

const ICONS: Record<RequestStatus, IconName> = {
  New: 'dot',
  [APPROVED]: 'thumbs-up',
  'In Progress': 'play',
  [WAITING]: 'time',
  Feedback: 'comment',
  Resolved: 'tick',
  Rejected: 'disable',
  Closed: 'archive',
};

export function RequestStatusTag({ status }: { status: RequestStatus }): ReactElement {
  const needsAnswer = status === 'New' || status === 'Feedback';
  return (
    <Tag minimal icon={ICONS[status]} intent={needsAnswer ? 'primary' : 'none'}>
      {status}
    </Tag>
  );
}
