import type { Database } from '../database.ts';
import { sql } from '../sql.ts';

/** The last sequence number that was given to a signal, in either store. */
export function latestSequence(db: Database): number {
  return db.one<{ latest: number }>(sql`SELECT latest FROM signal_sequence`).latest;
}
