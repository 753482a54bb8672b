import type { Database } from '../database.ts';

export function savedSearches(db: Database): void {
  db.runScript(`
    CREATE TABLE saved_searches (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      client_id INTEGER NOT NULL,
      user_id INTEGER NOT NULL,
      name TEXT NOT NULL COLLATE NOCASE,
      search TEXT NOT NULL,
      created_at TEXT NOT NULL,
      updated_at TEXT NOT NULL,
      UNIQUE (client_id, user_id, name)
    );
  `);
}
