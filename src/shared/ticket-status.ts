export const ALERT_STATUSES = ['new', 'pending', 'acknowledged', 'resolved'] as const;
export type AlertStatus = (typeof ALERT_STATUSES)[number];

/** What an analyst can decide. "Pending" is never chosen: it follows from a takedown request. */
export const ALERT_DECISIONS = ['new', 'acknowledged', 'resolved'] as const;
export type AlertDecision = (typeof ALERT_DECISIONS)[number];

export interface StatusAction {
  label: 'Acknowledge' | 'Unacknowledge' | 'Resolve' | 'Unresolve';
  to: AlertDecision;
}

/** Oldest first. A change of status is an activity whose type is the new status. */
type History = readonly { type: string; undone_at?: string | null }[];

export function shownStatus(decision: AlertDecision, hasOpenTakedown: boolean): AlertStatus {
  return hasOpenTakedown && decision !== 'resolved' ? 'pending' : decision;
}

/** The controls to offer on an alert. */
export function statusActions(status: AlertStatus, history: History): StatusAction[] {
  const resolve: StatusAction = { label: 'Resolve', to: 'resolved' };
  const actions: Record<AlertStatus, StatusAction[]> = {
    new: [{ label: 'Acknowledge', to: 'acknowledged' }, resolve],
    acknowledged: [{ label: 'Unacknowledge', to: 'new' }, resolve],
    pending: [resolve],
    resolved: [{ label: 'Unresolve', to: statusBeforeResolving(history) }],
  };
  return actions[status];
}

/** Beyond the controls on offer, a script may always reopen a resolved alert as new. */
export function canMoveTo(to: AlertDecision, status: AlertStatus, history: History): boolean {
  if (to === status || (status === 'resolved' && to === 'new')) return true;
  return statusActions(status, history).some((action) => action.to === to);
}

export function statusBeforeResolving(history: History): AlertDecision {
  const previous = history.findLast(
    ({ type, undone_at: undone }) => !undone && (type === 'new' || type === 'acknowledged'),
  );
  return previous?.type === 'acknowledged' ? 'acknowledged' : 'new';
}
