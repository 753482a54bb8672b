// Findings that would be alerts but for a suppression.
import { findingFields, type FindingFields, type Subject } from '#shared/api/tickets.ts';
import { keyOfSubject } from '#shared/subjects.ts';
import { findings } from '../collections/tickets.ts';
import { linkToEntities, openAlert } from './alerts.ts';
import type { Database } from './database.ts';
import { clientIds } from './profiles.ts';
import { fieldsOf, RECORD_COLUMNS, saveRecord } from './records.ts';
import type { RecordKey, RecordRow } from './records.ts';
import { COMMON, portalView } from './scope.ts';
import { listOf, sql } from './sql.ts';

interface HeldFinding {
  key: RecordRow;
  finding: FindingFields;
}

/** Every subject must be suppressed: a flaw in two of your products matters if either does. */
export function isSuppressed(db: Database, clientId: number, subjects: Subject[]): boolean {
  const isCovered = (subject: Subject): boolean =>
    db.get(sql`
      SELECT 1 FROM suppressions
      WHERE subject_key = ${keyOfSubject(subject)} AND owner IN (${COMMON}, ${clientId})`) !==
    undefined;
  return subjects.length > 0 && subjects.every(isCovered);
}

export function heldFindings(db: Database, owners: readonly number[]): HeldFinding[] {
  const rows = db.all<RecordRow>(sql`
    SELECT ${RECORD_COLUMNS} FROM records r
    WHERE collection = ${findings.name} AND listed AND owner IN ${listOf(owners)}
      AND data ->> 'is_suppressed'`);
  return rows.map((key) => ({ key, finding: findingFields.parse(fieldsOf(key)) }));
}

/** Raises what an owner's suppressions no longer cover, so that a wrong one loses nothing. */
export function releaseFindings(db: Database, owner: number): RecordKey[] {
  return heldFindings(db, owner === COMMON ? clientIds(db) : [owner])
    .filter(({ key, finding }) => !isSuppressed(db, key.owner, finding.subjects))
    .map((held) => release(db, held));
}

function release(db: Database, { key, finding }: HeldFinding): RecordKey {
  const entityIds = db.ids(sql`SELECT stated_to AS id FROM links WHERE from_id = ${key.id}`);
  const alert = openAlert(portalView(db, key.owner), finding, key.identity);
  linkToEntities(db, alert, entityIds);
  saveRecord(db, findings, key, { ...finding, is_suppressed: false });
  linkToEntities(db, key, [...entityIds, alert.id]);
  return alert;
}
