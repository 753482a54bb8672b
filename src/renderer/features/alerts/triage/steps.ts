// Each thing that an analyst can do to alerts: the change to send, and the words for it.
import { formatTime } from '#renderer/ui/formats.ts';
import { REASON_LABELS } from '#shared/activity-words.ts';
import type { AlertChange } from '#shared/api/tickets.ts';
import type { Priority } from '#shared/priority.ts';
import type { AlertStatus } from '#shared/ticket-status.ts';
import type { TriageAction } from './triage-props.ts';

export interface Step {
  action: TriageAction;
  change: AlertChange;
  /** Says what was done, given "alert #12" or "3 alerts". */
  describe: (what: string) => string;
}

/** In a mixed selection, a step passes over the alerts that are not offered it. */
const OPEN: AlertStatus[] = ['new', 'acknowledged', 'pending'];

export const ACKNOWLEDGE: Step = {
  action: 'acknowledge',
  change: { status: 'acknowledged', if_status: ['new'] },
  describe: (what) => `Acknowledged ${what}`,
};

export const UNACKNOWLEDGE: Step = {
  action: 'unacknowledge',
  change: { status: 'new', if_status: ['acknowledged'] },
  describe: (what) => `Unacknowledged ${what}`,
};

export const UNRESOLVE: Step = {
  action: 'unresolve',
  change: { unresolve: true, if_status: ['resolved'] },
  describe: (what) => `Unresolved ${what}`,
};

export const WAKE: Step = {
  action: 'wake',
  change: { snoozed_until: null },
  describe: (what) => `Woke ${what}`,
};

export type Closing = Pick<AlertChange, 'reason' | 'note' | 'suppress'>;

/** A resolved alert keeps its reason, unless this gives it another. */
export function resolve(closing: Closing = {}): Step {
  const { reason, suppress } = closing;
  const because = reason ? `: ${REASON_LABELS[reason]}` : '';
  return {
    action: 'resolve',
    change: { status: 'resolved', ...closing },
    describe: (what) => `Resolved ${suppress ? 'and suppressed ' : ''}${what}${because}`,
  };
}

export function assign(assignee: string | null): Step {
  return {
    action: 'assign',
    change: { assignee },
    describe: (what) => (assignee ? `Assigned ${what} to ${assignee}` : `Unassigned ${what}`),
  };
}

export function addNote(note: string): Step {
  return { action: 'note', change: { note }, describe: (what) => `Added a note to ${what}` };
}

export function setPriority(priority: Priority | null): Step {
  return {
    action: 'priority',
    change: { priority },
    describe: (what) =>
      priority ? `Set ${what} to ${priority} priority` : `Restored the priority of ${what}`,
  };
}

export function snooze(until: string): Step {
  return {
    action: 'snooze',
    change: { snoozed_until: until, if_status: OPEN },
    describe: (what) => `Snoozed ${what} until ${formatTime(until)}`,
  };
}
