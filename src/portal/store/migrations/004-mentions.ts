import type { Database } from '../database.ts';

export function mentions(db: Database): void {
  db.runScript(`
    -- Once mentions are added to a signal's entities, this keeps those that its source stated.
    ALTER TABLE signals ADD COLUMN stated_entities TEXT;
    CREATE INDEX signals_by_owner ON signals (owner, sequence);

    -- How far each owner's reports and signals have been read, and against which names.
    CREATE TABLE mention_cursors (
      owner INTEGER PRIMARY KEY,
      catalogue_stamp TEXT NOT NULL,
      names_digest TEXT NOT NULL,
      report_sequence INTEGER NOT NULL,
      signal_sequence INTEGER NOT NULL
    );
  `);
}
