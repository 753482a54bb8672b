import type { Database } from '../store/database.ts';
import type { RecordKey } from '../store/records.ts';
import { sql } from '../store/sql.ts';

/** No record has this id, so no query follows a link to it. The link's stated end is kept. */
const NOWHERE = 0;

/**
 * Hides the links that an analyst has taken off an entry, however often a source states them again,
 * and shows any that are no longer overruled.
 */
export function overruleLinks(db: Database, { id, owner }: RecordKey, analyst: string): void {
  restoreLinks(db, id);
  const removals = db.all<{ kind: string; toId: number; date: string }>(sql`
    SELECT removed.value ->> 'kind' AS kind, coalesce(target.merged_into, target.id) AS toId,
      v.source_date AS date
    FROM versions v, json_each(v.fields, '$.removed_links') removed
    CROSS JOIN records target ON target.id = removed.value ->> 'id'
    WHERE v.record_id IN (SELECT ${id} UNION ALL SELECT id FROM records WHERE merged_into = ${id})
      AND +v.source = ${analyst} AND +v.owner = ${owner}`);
  for (const { kind, toId, date } of removals) {
    // After a merge an entry can have two analysts' versions, and the later one has the last word.
    db.run(sql`
      UPDATE links SET to_id = ${NOWHERE}
      WHERE from_id = ${id} AND kind = ${kind} AND to_id = ${toId} AND owner = ${owner}
        AND NOT EXISTS (SELECT 1 FROM versions v
          WHERE v.id = version_id AND v.source = ${analyst} AND v.source_date >= ${date})`);
  }
}

/** Shows all of an entry's links again, as when it has parted from the version that hid some. */
export function restoreLinks(db: Database, id: number): void {
  db.run(sql`
    UPDATE links SET to_id = (SELECT coalesce(merged_into, id) FROM records WHERE id = stated_to)
    WHERE to_id = ${NOWHERE} AND +from_id = ${id}`);
}
