// An alert's state follows from its history: a change adds activities, and an undo strikes them
// out. The portal stores what these functions return, and a window shows it before the reply.
import { closingReasonIn } from './activity-words.ts';
import { SUPPRESSING_REASONS } from './api/tickets.ts';
import type { Activity, AlertChange, AlertFields, ClientState } from './api/tickets.ts';
import { PRIORITIES } from './priority.ts';
import { describeSubject } from './subjects.ts';
import { ALERT_DECISIONS, canMoveTo, shownStatus, statusBeforeResolving } from './ticket-status.ts';
import type { AlertDecision } from './ticket-status.ts';

/** Who made a change, and when. */
export type Stamp = Pick<Activity, 'author' | 'created_at' | 'change_id'>;

type Step = [type: Activity['type'], detail: string | null];

/** The activities that set the same thing, so that a later one overrules an earlier one. */
const RIVALS: (readonly Activity['type'][])[] = [
  ALERT_DECISIONS,
  ['assigned'],
  ['priority'],
  ['snoozed'],
];

export function stateOf(alert: AlertFields): ClientState {
  const [state] = alert.client_state;
  if (!state) throw new Error(`Alert ${alert.id} has no client state`);
  return state;
}

/** A snooze ends by itself, with no write, so its end may lie in the past. */
export function isSnoozed({ snoozed_until: wakesAt }: AlertFields, now: number): boolean {
  return wakesAt !== null && Date.parse(wakesAt) > now;
}

export function newActivity(stamp: Stamp, ...[type, detail]: Step): Activity {
  return { ...stamp, type, detail, undone_at: null };
}

function appliesTo(alert: AlertFields, change: AlertChange): boolean {
  return change.if_status?.includes(alert.status) ?? true;
}

export interface Refusal {
  code: 'Conflict' | 'ValidationError';
  message: string;
}

/** Why a change cannot be made to an alert, if it cannot. */
export function refusalOf(alert: AlertFields, change: AlertChange): Refusal | undefined {
  if (!appliesTo(alert, change)) return undefined;
  const state = stateOf(alert);
  const isResolved = decisionAfter(state, change) === 'resolved';
  const reason = change.reason ?? state.reason;
  if (change.status && change.unresolve) return invalid('unresolve: Send it without a status');
  if (change.status && !canMoveTo(change.status, alert.status, state.activities)) {
    const message = `An alert that is ${alert.status} cannot be set to ${change.status}.`;
    return { code: 'Conflict', message };
  }
  if (change.reason && !isResolved) {
    return invalid('reason: Only a resolved alert has a closing reason');
  }
  if (change.suppress && !(isResolved && reason && SUPPRESSING_REASONS.includes(reason))) {
    return invalid('suppress: Resolve the alert as false_positive or own_asset');
  }
  if (change.snoozed_until && isResolved) {
    return { code: 'Conflict', message: 'An alert that is resolved cannot be snoozed.' };
  }
  return undefined;
}

function invalid(message: string): Refusal {
  return { code: 'ValidationError', message };
}

/** A change that changes nothing returns the alert itself, and so leaves no trace. */
export function withChange<Alert extends AlertFields>(
  alert: Alert,
  change: AlertChange,
  stamp: Stamp,
): Alert {
  if (!appliesTo(alert, change)) return alert;
  const added = stepsOf(alert, change).map((step) => newActivity(stamp, ...step));
  if (added.length === 0) return alert;
  return withHistory(alert, [...stateOf(alert).activities, ...added], stamp.created_at);
}

/** Whether a later change has set anything that this one set. Undoing it would trample that. */
export function isOverruled(alert: AlertFields, changeId: string): boolean {
  const history = inEffect(stateOf(alert).activities);
  return RIVALS.some((types) => {
    const rivals = history.filter(({ type }) => types.includes(type));
    const isOurs = rivals.map((activity) => activity.change_id === changeId);
    return isOurs.includes(true) && !isOurs.at(-1);
  });
}

/** Returns the alert itself if there is nothing of the change to undo. */
export function withoutChange<Alert extends AlertFields>(
  alert: Alert,
  changeId: string,
  now: string,
): Alert {
  const { activities } = stateOf(alert);
  const struck = inEffect(activities).filter((activity) => activity.change_id === changeId);
  if (struck.length === 0 || isOverruled(alert, changeId)) return alert;
  const history = activities.map((activity) =>
    struck.includes(activity) ? { ...activity, undone_at: now } : activity,
  );
  return withHistory(alert, history, now);
}

function decisionAfter(state: ClientState, change: AlertChange): AlertDecision {
  if (change.unresolve && state.status === 'resolved') {
    return statusBeforeResolving(state.activities);
  }
  return change.status ?? state.status;
}

function stepsOf(alert: AlertFields, change: AlertChange): Step[] {
  const state = stateOf(alert);
  const status = decisionAfter(state, change);
  const reason = status === 'resolved' ? (change.reason ?? state.reason) : null;
  const assignee = change.assignee === undefined ? state.assignee : change.assignee || null;
  const wakes = change.snoozed_until && new Date(change.snoozed_until).toISOString();

  const steps: Step[] = [];
  if (assignee !== state.assignee) steps.push(['assigned', assignee]);
  if (change.priority === null && alert.original_priority) steps.push(['priority', null]);
  if (change.priority && change.priority !== alert.priority) {
    steps.push(['priority', change.priority]);
  }
  if (wakes !== undefined && wakes !== alert.snoozed_until) steps.push(['snoozed', wakes]);
  if (change.note) steps.push(['note', change.note]);
  if (status !== state.status || reason !== state.reason) steps.push([status, reason]);
  if (change.suppress && alert.subjects.length > 0) {
    steps.push(['suppressed', alert.subjects.map(describeSubject).join('\n')]);
  }
  return steps;
}

function inEffect(activities: Activity[]): Activity[] {
  return activities.filter((activity) => !activity.undone_at);
}

function withHistory<Alert extends AlertFields>(
  alert: Alert,
  activities: Activity[],
  now: string,
): Alert {
  const history = inEffect(activities);
  const latest = (...types: Activity['type'][]): Activity | undefined =>
    history.findLast(({ type }) => types.includes(type));

  const decided = latest(...ALERT_DECISIONS);
  const status = ALERT_DECISIONS.find((each) => each === decided?.type) ?? 'new';
  const reason = closingReasonIn(decided?.detail ?? null);
  const assignee = latest('assigned')?.detail ?? null;
  const chosen = PRIORITIES.find((each) => each === latest('priority')?.detail);
  const original = alert.original_priority ?? alert.priority;
  // Resolving ends a snooze, so an alert that is reopened is seen.
  const snooze = latest('snoozed', 'resolved');
  return {
    ...alert,
    status: shownStatus(status, alert.status === 'pending'),
    priority: chosen ?? original,
    original_priority: chosen ? original : null,
    snoozed_until: snooze?.type === 'snoozed' ? snooze.detail : null,
    client_state: [{ ...stateOf(alert), status, reason, assignee, activities }],
    updated_at: now,
  };
}
