// How old a signal is, for both stores. One with no date of its own is as old as its first sighting,
// which is remembered when it is removed: otherwise every import would bring it back as new.
import type { SignalFields } from '#shared/api/signals.ts';
import type { Database } from '../database.ts';
import { sql } from '../sql.ts';

export function isTooOld(db: Database, fields: SignalFields, keptSince?: string): boolean {
  if (keptSince === undefined) return false;
  const time = fields.undated ? rememberedSighting(db, fields.id) : fields.timestamp;
  return time !== undefined && Date.parse(time) < Date.parse(keptSince);
}

/** Call this in a transaction, for an undated signal that is being removed. */
export function rememberSighting(db: Database, id: string, firstSeen: string): void {
  db.run(sql`INSERT OR REPLACE INTO expired_signals VALUES (${id}, ${firstSeen})`);
}

function rememberedSighting(db: Database, id: string): string | undefined {
  return db.get<{ time: string }>(sql`
    SELECT first_seen AS time FROM expired_signals WHERE id = ${id}`)?.time;
}
