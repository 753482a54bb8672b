import type { Database } from '../database.ts';

export function requests(db: Database): void {
  db.runScript(`
    CREATE TABLE attachments (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      owner INTEGER NOT NULL,
      record_id INTEGER NOT NULL,
      name TEXT NOT NULL,
      bytes BLOB NOT NULL
    );

    CREATE TABLE drafts (
      user_id INTEGER NOT NULL,
      key TEXT NOT NULL,
      content TEXT NOT NULL,
      PRIMARY KEY (user_id, key)
    );

    CREATE TABLE draft_files (
      id INTEGER PRIMARY KEY,
      user_id INTEGER NOT NULL,
      key TEXT NOT NULL,
      name TEXT NOT NULL,
      bytes BLOB NOT NULL
    );
    CREATE INDEX files_by_draft ON draft_files (user_id, key);
  `);
}
