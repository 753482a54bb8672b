import type { Database } from '../database.ts';

export function networks(db: Database): void {
  db.runScript(`
    -- Range lists and warning lists. The digest is null while a list is being written.
    CREATE TABLE network_lists (
      id INTEGER PRIMARY KEY,
      owner INTEGER NOT NULL,
      key TEXT NOT NULL,
      name TEXT NOT NULL,
      kind TEXT NOT NULL,
      version INTEGER,
      digest TEXT,
      UNIQUE (owner, key)
    );

    -- Entries are spelt so that each way of matching is a test of equality.
    CREATE TABLE network_entries (
      entry TEXT NOT NULL,
      list_id INTEGER NOT NULL,
      PRIMARY KEY (entry, list_id)
    ) WITHOUT ROWID;
    CREATE INDEX network_entries_by_list ON network_entries (list_id);
  `);
}
