import { randomUUID } from 'node:crypto';
import { isOverruled, refusalOf } from '#shared/alert-changes.ts';
import { withChange, withoutChange } from '#shared/alert-changes.ts';
import { ApiError } from '#shared/api-error.ts';
import type { AlertChange, AlertFields, BulkItem } from '#shared/api/tickets.ts';
import type { BulkReply, UndoReply } from '#shared/api/tickets.ts';
import { alerts } from '../collections/tickets.ts';
import { alertIn, assertMayShapeAlerts, saveAlert, stampOf } from './alerts.ts';
import { assertVersion, getRecord, type RecordRow } from './records.ts';
import { inScope, type View } from './scope.ts';
import { sql } from './sql.ts';
import { suppressSubjectsOf, withdrawSuppressions } from './suppressions.ts';

interface Outcome {
  alert: AlertFields;
  isChanged: boolean;
}

/** Applies an analyst's decision. A change that changes nothing leaves no trace. */
export function changeAlert(
  view: View,
  id: string,
  change: AlertChange,
  expectedVersion?: number,
): void {
  const row = getRecord(view, alerts, id);
  assertVersion(row, expectedVersion);
  const { alert } = applyChange(view, row, change, randomUUID());
  if (change.suppress) assertSomethingToSuppress([alert]);
}

/** Call this in one transaction: an item that is refused must take the others with it. */
export function changeAlerts(view: View, items: BulkItem[]): BulkReply {
  assertListedOnce(items);
  const sharedId = randomUUID();
  const outcomes = items.map((item, index) => {
    try {
      return applyItem(view, item, sharedId);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const message = `Alert ${item.id} cannot be changed, so none was. ${error.message}`;
      throw new ApiError(error.code, message, { index, id: item.id, cause: error.details });
    }
  });
  if (items.some((item) => changeIn(item).suppress)) {
    assertSomethingToSuppress(outcomes.map(({ alert }) => alert));
  }
  return { data: outcomes.filter(({ isChanged }) => isChanged).map(({ alert }) => briefly(alert)) };
}

/** Takes back one of the principal's own changes, on each alert where nothing has overruled it. */
export function undoChange(view: View, changeId: string): UndoReply {
  const { db, principal } = view;
  const ids = db.ids(sql`
    SELECT r.id FROM alert_changes c CROSS JOIN records r ON r.id = c.alert_id
    WHERE c.change_id = ${changeId} AND c.user_id = ${principal.userId}
      AND ${inScope(principal, 'r')}`);
  if (ids.length === 0) {
    throw new ApiError('NotFound', `You have made no change ${changeId} that could be undone.`);
  }
  const reply: UndoReply = { data: [], kept: [] };
  const now = new Date().toISOString();
  for (const id of ids) {
    const row = getRecord(view, alerts, id);
    const alert = alertIn(row);
    const restored = withoutChange(alert, changeId, now);
    if (restored !== alert) reply.data.push(briefly(saveAlert(db, row, restored)));
    else if (isOverruled(alert, changeId)) reply.kept.push(id);
  }
  const restoredIds = reply.data.map(({ id }) => id);
  withdrawSuppressions(view, changeId, restoredIds);
  return reply;
}

function applyItem(view: View, item: BulkItem, fallbackId: string): Outcome {
  const row = getRecord(view, alerts, item.id);
  const clientId = item.client_state?.[0]?.client_id ?? row.owner;
  if (clientId !== row.owner) {
    throw new ApiError('ValidationError', `It does not belong to client ${clientId}.`);
  }
  assertVersion(row, item.version);
  return applyChange(view, row, changeIn(item), fallbackId);
}

/** A change may be written beside the item's id, or in its client state as the spec does. */
function changeIn(item: BulkItem): AlertChange {
  return { ...item, ...item.client_state?.[0] };
}

function applyChange(view: View, row: RecordRow, change: AlertChange, fallbackId: string): Outcome {
  const { db, principal } = view;
  const before = alertIn(row);
  if (change.priority !== undefined) assertMayShapeAlerts(principal, "change an alert's priority");
  const refusal = refusalOf(before, change);
  if (refusal) throw new ApiError(refusal.code, refusal.message);

  const changeId = change.change_id ?? fallbackId;
  const after = withChange(before, change, { ...stampOf(principal), change_id: changeId });
  if (after === before) return { alert: before, isChanged: false };
  claimChangeId(view, changeId, row.id);
  if (change.suppress) suppressSubjectsOf(view, after, { scope: change.suppress, changeId });
  return { alert: saveAlert(db, row, after), isChanged: true };
}

/** Undo finds activities by this id, so one that was used before would take back both changes. */
function claimChangeId({ db, principal }: View, changeId: string, alertId: number): void {
  const added = db.run(sql`
    INSERT OR IGNORE INTO alert_changes VALUES (${changeId}, ${alertId}, ${principal.userId})`);
  if (added === 0) throw new ApiError('Conflict', 'change_id: An earlier change has this one.');
}

function assertListedOnce(items: BulkItem[]): void {
  const seen = new Set<number>();
  for (const { id } of items) {
    if (seen.has(id)) throw new ApiError('ValidationError', `Alert ${id} is listed twice.`);
    seen.add(id);
  }
}

function assertSomethingToSuppress(changed: AlertFields[]): void {
  if (changed.some(({ subjects }) => subjects.length > 0)) return;
  const message = 'suppress: Only an alert that a rule raised has a subject to suppress';
  throw new ApiError('ValidationError', message);
}

function briefly({ id, version, status }: AlertFields): BulkReply['data'][number] {
  return { id, version, status };
}
