import type { EntryName } from '../formats/format.ts';
import type { Database } from '../store/database.ts';
import { moveLinks } from '../store/links.ts';
import { reserveRecord, type RecordKey } from '../store/records.ts';
import { COMMON } from '../store/scope.ts';
import { sql } from '../store/sql.ts';

/**
 * The row for an entry's name, reserved now if no source has described it yet. That is what lets
 * a link arrive before its target, and so makes the order of imports irrelevant.
 */
export function recordNamed(db: Database, owner: number, name: EntryName): RecordKey {
  const record = reserveRecord(db, { collection: name.collection, owner }, name.identity);
  const shared = record.isNew && owner !== COMMON ? commonEntryId(db, name) : undefined;
  if (shared) pointAt(db, record.id, shared);
  return record;
}

/** Makes a row part of another entry, or its own entry again if `survivorId` is its own id. */
export function pointAt(db: Database, id: number, survivorId: number): void {
  moveLinks(db, id, survivorId);
  db.run(sql`UPDATE records SET merged_into = nullif(${survivorId}, id) WHERE id = ${id}`);
}

/** The rows that clients hold under the same name as a common row. */
export function clientCopiesOf(
  db: Database,
  commonId: number,
): (RecordKey & { survivorId: number })[] {
  return db.all(sql`
    SELECT copy.id, copy.collection, copy.owner, coalesce(copy.merged_into, copy.id) AS survivorId
    FROM records common
    JOIN records copy ON copy.identity = common.identity AND copy.collection = common.collection
    WHERE common.id = ${commonId} AND common.owner = ${COMMON} AND copy.owner <> ${COMMON}`);
}

function commonEntryId(db: Database, { collection, identity }: EntryName): number | undefined {
  const [id] = db.ids(sql`
    SELECT coalesce(merged_into, id) AS id FROM records
    WHERE identity = ${identity} AND collection = ${collection} AND owner = ${COMMON}
      AND (listed OR merged_into IS NOT NULL)`);
  return id;
}
