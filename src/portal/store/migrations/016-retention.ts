import type { Database } from '../database.ts';

export function retention(db: Database): void {
  db.runScript(`
    -- A signal with no date of its own would look new when imported again, so its age is kept.
    CREATE TABLE expired_signals (id TEXT PRIMARY KEY, first_seen TEXT NOT NULL) WITHOUT ROWID;
  `);
}
