import { Tag, type TagProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { Identity, Leak } from '#shared/api/identities.ts';

const STATUSES: Record<Identity['status'], TagProps> = {
  exposed: { children: 'Exposed', intent: 'danger' },
  reset: { children: 'Password reset' },
  address_only: { children: 'Address only' },
};

const NOVELTIES: Record<Leak['novelty'], TagProps> = {
  new: { children: 'New', intent: 'primary' },
  seen_before: { children: 'Seen before' },
  after_reset: { children: 'Again after reset', intent: 'warning' },
  no_password: { children: 'No password' },
};

export const KIND_LABELS: Record<Identity['kind'], string> = {
  staff: 'Staff',
  site_user: 'Site user',
};

export function IdentityStatus({ status }: Pick<Identity, 'status'>): ReactElement {
  return <Tag minimal {...STATUSES[status]} />;
}

export function Novelty({ novelty }: Pick<Leak, 'novelty'>): ReactElement {
  return <Tag minimal {...NOVELTIES[novelty]} />;
}
