import type { AlertStatus } from './ticket-status.ts';

export const QUEUE_VIEWS = [
  'open',
  'new',
  'acknowledged',
  'pending',
  'snoozed',
  'resolved',
  'all',
] as const;
export type QueueView = (typeof QUEUE_VIEWS)[number];

/** The filter for the alerts that the Vulnerabilities page lists. */
export const VULNERABILITY_ALERTS = 'category:Vulnerability';

/** Where an alert is just now. Each alert is in exactly one of these. */
export type QueueState = AlertStatus | 'snoozed';

const OPEN_STATES: QueueState[] = ['new', 'acknowledged', 'pending'];

export function statesIn(view: QueueView): QueueState[] {
  if (view === 'all') return [...OPEN_STATES, 'snoozed', 'resolved'];
  return view === 'open' ? OPEN_STATES : [view];
}

export function queueStateOf(
  { status, snoozed_until: until }: { status: AlertStatus; snoozed_until: string | null },
  now = Date.now(),
): QueueState {
  return status !== 'resolved' && until !== null && Date.parse(until) > now ? 'snoozed' : status;
}
