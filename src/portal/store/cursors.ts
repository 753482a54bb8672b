import type { View } from './scope.ts';
import { sql } from './sql.ts';

/** Something that reads a client's records in order, and starts again when `digest` changes. */
export interface Reader {
  id: string;
  digest: string;
}

/** How far it has read, or nothing if it must start from the beginning. */
export function readCursor({ db, principal }: View, { id, digest }: Reader): number | undefined {
  return db.get<{ sequence: number }>(sql`
    SELECT sequence FROM detection_cursors
    WHERE client_id = ${principal.clientId} AND rule = ${id} AND profile_digest = ${digest}`)
    ?.sequence;
}

export function saveCursor(
  { db, principal }: View,
  { id, digest }: Reader,
  sequence: number,
): void {
  db.run(sql`
    INSERT OR REPLACE INTO detection_cursors
    VALUES (${principal.clientId}, ${id}, ${digest}, ${sequence})`);
}
