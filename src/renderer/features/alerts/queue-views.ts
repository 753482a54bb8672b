import type { Bucket } from '#shared/api/basics.ts';
import type { AlertStatus } from '#shared/ticket-status.ts';

export interface QueueView {
  value: string;
  label: string;
  statuses: AlertStatus[];
}

export const OPEN_ALERTS: QueueView = {
  value: 'open',
  label: 'Open',
  statuses: ['new', 'acknowledged', 'pending'],
};

export const QUEUE_VIEWS: QueueView[] = [
  OPEN_ALERTS,
  { value: 'new', label: 'New', statuses: ['new'] },
  { value: 'acknowledged', label: 'Acknowledged', statuses: ['acknowledged'] },
  { value: 'resolved', label: 'Resolved', statuses: ['resolved'] },
  { value: 'all', label: 'All', statuses: ['new', 'acknowledged', 'pending', 'resolved'] },
];

export const DEFAULT_ORDER = '-priority,published_at';

export const QUEUE_ORDERS = [
  { value: DEFAULT_ORDER, label: 'Priority, then oldest' },
  { value: '-priority,-published_at', label: 'Priority, then newest' },
  { value: '-published_at', label: 'Newest first' },
];

export function filterOf({ statuses }: QueueView): string {
  return `status:(${statuses.join(' OR ')})`;
}

export function countIn({ statuses }: QueueView, buckets: Bucket[]): number {
  const within = buckets.filter(({ key }) => statuses.some((status) => status === key));
  return within.reduce((total, { count }) => total + count, 0);
}
