import { newActivity, stateOf, type Stamp } from '#shared/alert-changes.ts';
import { ApiError } from '#shared/api-error.ts';
import { alertFields, indicatorLines } from '#shared/api/tickets.ts';
import type { Activity, AlertFields, NewAlert } from '#shared/api/tickets.ts';
import { refang } from '#shared/refang.ts';
import { shownStatus } from '#shared/ticket-status.ts';
import { mayShapeAlerts } from '#shared/triage-rights.ts';
import { alerts } from '../collections/tickets.ts';
import type { Database } from './database.ts';
import { replaceLinks } from './links.ts';
import { reserveRecord, fieldsOf, getRecord, saveRecord } from './records.ts';
import type { Fields, RecordKey, RecordRow } from './records.ts';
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
  const created = newActivity(stampOf(principal), 'created', null);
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
  assertMayShapeAlerts(view.principal, 'raise an alert');
  const iocs = indicatorLines(alert.iocs).map(refang).join('\n');
  return openAlert(view, { ...alert, iocs, category: 'Manual' }, null);
}

export function assertMayShapeAlerts(principal: Principal, deed: string): void {
  if (!mayShapeAlerts(principal)) throw new ApiError('Forbidden', `Only an analyst can ${deed}.`);
}

export function alertIn(row: RecordRow): AlertFields {
  return alertFields.parse(fieldsOf(row));
}

/** Stores an alert with the status that its decision and its takedowns give it. */
export function saveAlert(db: Database, row: RecordRow, alert: AlertFields): AlertFields {
  const status = shownStatus(stateOf(alert).status, hasOpenTakedown(db, row.id));
  saveRecord(db, alerts, row, { ...alert, status });
  return { ...alert, status, version: row.version + 1 };
}

/** Call this when one of an alert's takedowns opens or moves: it may start or stop being pending. */
export function noteTakedown(view: View, id: number, detail: string): void {
  const row = getRecord(view, alerts, id);
  const activity = newActivity(stampOf(view.principal), 'takedown', detail);
  saveAlert(view.db, row, withActivity(alertIn(row), activity));
}

/** For what happens to an alert without being anyone's decision about it. */
export function withActivity(alert: AlertFields, activity: Activity): AlertFields {
  const state = stateOf(alert);
  return {
    ...alert,
    client_state: [{ ...state, activities: [...state.activities, activity] }],
    updated_at: activity.created_at,
  };
}

export function linkToEntities(db: Database, { id, owner }: RecordKey, entityIds: number[]): void {
  const links = entityIds.map((toId) => ({ kind: 'concerns' as const, toId }));
  replaceLinks(db, { fromId: id, owner, versionId: null }, links);
}

export function stampOf(principal: Principal): Stamp {
  return { author: principal.name, created_at: new Date().toISOString(), change_id: null };
}

/**
 * A rejected or cancelled request does not hold an alert at pending. Closed means cancelled only for
 * a takedown: a service request is closed after it was carried out.
 */
function hasOpenTakedown(db: Database, alertId: number): boolean {
  const request = db.get(sql`
    SELECT 1 FROM links l CROSS JOIN records r ON r.id = l.from_id
    WHERE l.to_id = ${alertId} AND r.collection IN ('takedowns', 'rfis') AND r.listed
      AND r.data ->> 'subject' = 'takedown' AND r.status <> 'Rejected'
      AND NOT (r.collection = 'takedowns' AND r.status = 'Closed')`);
  return request !== undefined;
}
