import { COLLECTIONS } from '../collections/collections.ts';
import { logChange } from '../store/change-log.ts';
import type { Database } from '../store/database.ts';
import { survivorOf } from '../store/links.ts';
import { saveRecord, unlistRecord, type RecordKey } from '../store/records.ts';
import { sql } from '../store/sql.ts';
import { combineVersions, type VersionFields } from './combine-versions.ts';
import { clientCopiesOf, pointAt } from './identities.ts';
import { listedScores } from './listed-scores.ts';
import { overruleLinks, restoreLinks } from './overruled-links.ts';

/** The source of what analysts write. It outranks every publisher. */
export const ANALYST = { key: 'analyst', precedence: 1000 };

/**
 * Rebuilds the entry that a row belongs to from its versions. Only versions with the entry's own
 * owner count, so what one client imports can never show in a common entry's fields.
 */
export function deriveEntry(db: Database, recordId: number): void {
  const entry = db.one<RecordKey & { identity: string | null }>(sql`
    SELECT id, collection, owner, identity FROM records WHERE id = ${survivorOf(recordId)}`);
  const rows = db.all<{ source: string; fields: string }>(sql`
    SELECT source, fields FROM versions
    WHERE record_id IN (
      SELECT ${entry.id} UNION ALL SELECT id FROM records WHERE merged_into = ${entry.id})
      AND +owner = ${entry.owner}
    ORDER BY precedence DESC, source_date DESC, source, source_key`);
  if (rows.length === 0) return;

  const collection = COLLECTIONS[entry.collection];
  const versions = rows.map((row): VersionFields => {
    return { fields: JSON.parse(row.fields), isEdit: row.source === ANALYST.key };
  });
  if (entry.collection === 'vulnerabilities') {
    // The lists come first, because a score that a report or export quotes may be long out of date.
    versions.unshift({
      fields: { ...listedScores(db, entry.identity, entry.owner) },
      isEdit: false,
    });
  }
  const fields = combineVersions(versions);
  const { owner } = db.one<{ owner: number }>(
    sql`SELECT owner FROM records WHERE id = ${recordId}`,
  );
  if (owner === entry.owner) {
    saveRecord(db, collection, entry, { ...fields, ...collection.complete?.(fields) });
  } else {
    // A new version of the common entry would tell every client what this one is looking into.
    logChange(db, { owner, collection: entry.collection, id: entry.id });
  }
  if (versions.some(({ isEdit }) => isEdit)) overruleLinks(db, entry, ANALYST.key);
  else restoreLinks(db, entry.id);
  gatherClientCopies(db, recordId, entry.id);
}

/** Once an entry is common, clients see that one, with their own links added to it. */
export function gatherClientCopies(db: Database, commonId: number, survivorId: number): void {
  for (const copy of clientCopiesOf(db, commonId)) {
    if (copy.survivorId === survivorId) continue;
    pointAt(db, copy.id, survivorId);
    unlistRecord(db, copy);
  }
}
