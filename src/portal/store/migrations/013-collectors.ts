import type { Database } from '../database.ts';

export function collectors(db: Database): void {
  db.runScript(`
    CREATE TABLE collectors (
      name TEXT PRIMARY KEY,
      data TEXT NOT NULL
    ) WITHOUT ROWID;

    -- What a collector has stored already, such as an address and its ETag.
    CREATE TABLE collected_marks (
      collector TEXT NOT NULL,
      key TEXT NOT NULL,
      mark TEXT NOT NULL,
      PRIMARY KEY (collector, key)
    ) WITHOUT ROWID;
  `);
}
