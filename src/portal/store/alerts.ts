import { ApiError } from '#shared/api-error.ts';
import { alertFields, indicatorLines } from '#shared/api/tickets.ts';
import type { Activity, AlertChange, ClientState, NewAlert } from '#shared/api/tickets.ts';
import { refang } from '#shared/defang.ts';
import { canMoveTo, shownStatus, type AlertStatus } from '#shared/ticket-status.ts';
import { alerts } from '../collections/tickets.ts';
import type { Database } from './database.ts';
import { assertVersion, reserveRecord, fieldsOf, getRecord, saveRecord } from './records.ts';
import type { Fields, RecordKey } from './records.ts';
import type { Principal, View } from './scope.ts';
import { sql } from './sql.ts';

/** Opens an alert for the principal's client. `identity` is its finding's key, if it has one. */
export function openAlert(
  { db, principal }: View,
  content: Fields,
  identity: string | null,
): RecordKey {
  const owner = principal.clientId;
  const key = reserveRecord(db, { collection: alerts.name, owner }, identity);
  const client = db.one(sql`SELECT id, name FROM clients WHERE id = ${owner}`);
  const created = activityOf(principal, 'created');
  saveRecord(db, alerts, key, {
    published_at: created.created_at,
    ...content,
    created_at: created.created_at,
    updated_at: created.created_at,
    status: 'new',
    clients: [client],
    client_state: [{ client_id: owner, status: 'new', activities: [created] }],
  });
  return key;
}

export function openManualAlert(view: View, alert: NewAlert): RecordKey {
  const iocs = indicatorLines(alert.iocs).map(refang).join('\n');
  return openAlert(view, { ...alert, iocs, category: 'Manual' }, null);
}

/** Applies an analyst's decision. A change that changes nothing leaves no trace. */
export function changeAlert(
  view: View,
  id: string | number,
  change: AlertChange,
  expectedVersion?: number,
): void {
  const row = getRecord(view, alerts, id);
  assertVersion(row, expectedVersion);
  const alert = alertFields.parse(fieldsOf(row));
  const [before] = alert.client_state;
  if (!before) throw new Error(`Alert ${row.id} has no client state`);
  assertAllowed(change, alert.status, before);

  const state = changedState(view.principal, before, change);
  if (state.activities.length === before.activities.length) return;
  saveRecord(view.db, alerts, row, {
    ...alert,
    client_state: [state],
    status: shownStatus(state.status, hasOpenTakedown(view.db, row.id)),
    updated_at: new Date().toISOString(),
  });
}

/** Call this when one of an alert's takedowns opens or moves: it may start or stop being pending. */
export function noteTakedown(view: View, id: number, detail: string): void {
  const row = getRecord(view, alerts, id);
  const alert = alertFields.parse(fieldsOf(row));
  const [before] = alert.client_state;
  if (!before) throw new Error(`Alert ${row.id} has no client state`);
  const activity = activityOf(view.principal, 'takedown', detail);
  saveRecord(view.db, alerts, row, {
    ...alert,
    client_state: [{ ...before, activities: [...before.activities, activity] }],
    status: shownStatus(before.status, hasOpenTakedown(view.db, row.id)),
    updated_at: activity.created_at,
  });
}

export function activityOf(
  principal: Principal,
  type: Activity['type'],
  detail?: string | null,
): Activity {
  return {
    type,
    author: principal.name,
    created_at: new Date().toISOString(),
    detail: detail ?? null,
    change_id: null,
    undone_at: null,
  };
}

function assertAllowed(
  { status, reason }: AlertChange,
  shown: AlertStatus,
  state: ClientState,
): void {
  if (status && !canMoveTo(status, shown, state.activities)) {
    throw new ApiError('Conflict', `An alert that is ${shown} cannot be set to ${status}.`);
  }
  if (reason && (status ?? shown) !== 'resolved') {
    throw new ApiError('ValidationError', 'reason: Only a resolved alert has a closing reason');
  }
}

function changedState(principal: Principal, before: ClientState, change: AlertChange): ClientState {
  const status = change.status ?? before.status;
  const assignee = change.assignee === undefined ? before.assignee : change.assignee || null;
  const reason = status === 'resolved' ? (change.reason ?? before.reason) : null;

  const activities = [...before.activities];
  if (assignee !== before.assignee) activities.push(activityOf(principal, 'assigned', assignee));
  if (change.note) activities.push(activityOf(principal, 'note', change.note));
  if (status !== before.status || reason !== before.reason) {
    activities.push(activityOf(principal, status, reason));
  }
  return { ...before, status, assignee, reason, activities };
}

/** A rejected or cancelled request does not hold an alert at pending. */
function hasOpenTakedown(db: Database, alertId: number): boolean {
  const request = db.get(sql`
    SELECT 1 FROM links l JOIN records r ON r.id = l.from_id
    WHERE l.to_id = ${alertId} AND r.collection IN ('takedowns', 'rfis') AND r.listed
      AND r.data ->> 'subject' = 'takedown' AND r.status NOT IN ('Rejected', 'Closed')`);
  return request !== undefined;
}
