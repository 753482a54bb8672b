import type { Database } from '../database.ts';

export function readState(db: Database): void {
  db.runScript(`
    CREATE TABLE read_records (
      user_id INTEGER NOT NULL,
      record_id INTEGER NOT NULL,
      PRIMARY KEY (user_id, record_id)
    ) WITHOUT ROWID;
  `);
}
