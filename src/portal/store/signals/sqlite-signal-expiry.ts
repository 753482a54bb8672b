import type { Database } from '../database.ts';
import { sql } from '../sql.ts';
import { isTooOld, rememberSighting } from './signal-age.ts';
import type { NewSignal, OldSignals, Removal } from './signal-store.ts';
import { deleteRow, firstRowIdAt } from './sqlite-signal-writes.ts';

interface OldRow {
  rowId: number;
  id: string;
  owner: number;
  entities: string;
  /** Only for a signal that has no date of its own. */
  firstSeen: string | null;
}

export function removeOld(
  db: Database,
  { before, after = '-1', spared, length }: OldSignals,
): Removal {
  const rows = db.all<OldRow>(sql`
    SELECT row_id AS rowId, id, owner, entities,
      iif(data ->> 'undated', data ->> 'timestamp', NULL) AS firstSeen
    FROM signals WHERE row_id > ${Number(after)} AND row_id < ${firstRowIdAt(before)}
    ORDER BY row_id LIMIT ${length}`);
  const removed = rows.filter(({ id }) => !spared.has(id));
  for (const row of removed) {
    deleteRow(db, row);
    if (row.firstSeen !== null) rememberSighting(db, row.id, row.firstSeen);
  }
  const next = rows.length === length ? String(rows.at(-1)?.rowId) : undefined;
  return { owners: removed.map(({ owner }) => owner), next };
}

/** An old signal that is still stored is cited, and its source may yet correct it. */
export function hasExpired(db: Database, { fields }: NewSignal, keptSince?: string): boolean {
  if (!isTooOld(db, fields, keptSince)) return false;
  return db.get(sql`SELECT 1 FROM signals WHERE id = ${fields.id}`) === undefined;
}
