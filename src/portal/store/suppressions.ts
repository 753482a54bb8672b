import { stateOf } from '#shared/alert-changes.ts';
import { ApiError } from '#shared/api-error.ts';
import { suppressionSchema, type Suppression } from '#shared/api/suppressions.ts';
import type { AlertChange, AlertFields, Subject } from '#shared/api/tickets.ts';
import { distinctSubjects, keyOfSubject } from '#shared/subjects.ts';
import { maySuppressPortalWide } from '#shared/triage-rights.ts';
import { alerts } from '../collections/tickets.ts';
import { alertIn, assertMayShapeAlerts } from './alerts.ts';
import { logChange } from './change-log.ts';
import { heldFindings, releaseFindings } from './held-findings.ts';
import { getRecord } from './records.ts';
import { COMMON, inScope, type Principal, type View } from './scope.ts';
import { listOf, sql, type Sql } from './sql.ts';

interface Origin {
  scope: NonNullable<AlertChange['suppress']>;
  changeId: string;
}

interface Row {
  owner: number;
  subject_key: string;
  client_name: string | null;
}

export function suppressSubjectsOf(view: View, alert: AlertFields, origin: Origin): void {
  const { db, principal } = view;
  const { client_id: clientId, reason } = stateOf(alert);
  const owner = origin.scope === 'portal' ? COMMON : clientId;
  assertMaySuppress(principal, owner);
  for (const subject of alert.subjects) {
    db.run(sql`
      INSERT INTO suppressions
        (owner, subject_key, kind, value, reason, author, alert_id, change_id, created_at)
      VALUES (${owner}, ${keyOfSubject(subject)}, ${subject.kind}, ${subject.value}, ${reason},
        ${principal.name}, ${alert.id}, ${origin.changeId}, ${alert.updated_at})`);
  }
  logChange(db, { owner, collection: 'suppressions' });
}

/** Newest first. A subject that was suppressed several times is listed once, as it first was. */
export function listSuppressions({ db, principal }: View): Suppression[] {
  const rows = db.all<Row>(sql`
    SELECT min(s.id) AS id, s.owner, subject_key, kind, value, reason, author, created_at,
      c.name AS client_name,
      (SELECT id FROM records r WHERE id = s.alert_id AND ${inScope(principal, 'r')}) AS alert_id
    FROM suppressions s LEFT JOIN clients c ON c.id = s.owner
    WHERE ${inScope(principal, 's')} GROUP BY s.owner, subject_key ORDER BY 1 DESC`);
  const held = heldFindings(db, principal.clientIds).flatMap(({ key, finding }) =>
    finding.subjects.map((subject) => ({ owner: key.owner, subjectKey: keyOfSubject(subject) })),
  );
  const bySubject = Map.groupBy(held, ({ subjectKey }) => subjectKey);
  return rows.map((row) => {
    const isCommon = row.owner === COMMON;
    const findings = bySubject.get(row.subject_key) ?? [];
    return suppressionSchema.parse({
      ...row,
      client: isCommon ? null : { id: row.owner, name: row.client_name },
      findings: findings.filter(({ owner }) => isCommon || owner === row.owner).length,
    });
  });
}

/** Returns how many of the principal's findings became alerts now that nothing holds them back. */
export function removeSuppression(view: View, id: string): number {
  const { db, principal } = view;
  const row = db.get<Row>(sql`
    SELECT owner, subject_key FROM suppressions s WHERE id = ${id} AND ${inScope(principal, 's')}`);
  if (!row) throw new ApiError('NotFound', `There is no suppression ${id}.`);
  assertMaySuppress(principal, row.owner);
  return removeWhere(view, sql`owner = ${row.owner} AND subject_key = ${row.subject_key}`);
}

/** Removes the suppressions that a change made through some of its alerts. */
export function withdrawSuppressions(view: View, changeId: string, alertIds: number[]): void {
  removeWhere(view, sql`change_id = ${changeId} AND alert_id IN ${listOf(alertIds)}`);
}

/** What suppressing some alerts would cover. */
export function subjectsOfAlerts(view: View, ids: number[]): Subject[] {
  return distinctSubjects(ids.flatMap((id) => alertIn(getRecord(view, alerts, id)).subjects));
}

function removeWhere({ db, principal }: View, condition: Sql): number {
  const owners = db.ids(sql`SELECT DISTINCT owner AS id FROM suppressions WHERE ${condition}`);
  db.run(sql`DELETE FROM suppressions WHERE ${condition}`);
  for (const owner of owners) {
    logChange(db, { owner, collection: 'suppressions', action: 'deleted' });
  }
  const raised = owners.flatMap((owner) => releaseFindings(db, owner));
  return raised.filter(({ owner }) => principal.clientIds.includes(owner)).length;
}

function assertMaySuppress(principal: Principal, owner: number): void {
  assertMayShapeAlerts(principal, 'change suppressions');
  if (owner !== COMMON || maySuppressPortalWide(principal)) return;
  if (principal.roles.includes('ROLE_ANALYST')) {
    throw new ApiError('ModuleRequired', 'Portal-wide suppressions need alerts management.');
  }
  throw new ApiError(
    'Forbidden',
    "Only the portal's analysts can change portal-wide suppressions.",
  );
}
