import type { Database } from '../database.ts';
import { reindexSignals } from '../signals/sqlite/signal-indexes.ts';

/** Signals were in order of their events, where each late arrival split a page. */
export function rollUps(db: Database): void {
  db.runScript(`
    ALTER TABLE signals RENAME TO signals_by_event;
    CREATE TABLE signals (
      sequence INTEGER PRIMARY KEY CHECK (sequence < 1 << 30),
      id TEXT NOT NULL UNIQUE COLLATE NOCASE,
      owner INTEGER NOT NULL,
      second INTEGER NOT NULL,
      position INTEGER AS (second << 30 | sequence),
      source_date TEXT NOT NULL,
      digest TEXT NOT NULL,
      entities TEXT NOT NULL,
      stated_entities TEXT,
      data TEXT NOT NULL,
      original TEXT
    );
    INSERT INTO signals
      (sequence, id, owner, second, source_date, digest, entities, stated_entities, data, original)
    SELECT sequence, id, owner, row_id >> 20, source_date, digest, entities, stated_entities, data,
      original
    FROM signals_by_event ORDER BY sequence;
    -- An encrypted file wipes the pages that it frees, and DROP would first copy each into memory.
    DELETE FROM signals_by_event;
    DELETE FROM signal_entities;
    DROP TABLE signals_by_event;
    DROP TABLE signal_entities;
    CREATE INDEX signals_by_owner ON signals (owner);

    CREATE TABLE signal_roll_ups (
      first INTEGER PRIMARY KEY,
      stamp INTEGER NOT NULL,
      layout TEXT NOT NULL,
      arrays BLOB NOT NULL
    );
    CREATE INDEX signal_roll_up_stamps ON signal_roll_ups (first, stamp);

    -- Merging eight segments at a time, and not four, rewrites each word fewer times.
    INSERT INTO signals_text (signals_text, rank) VALUES ('automerge', 8);
  `);
  reindexSignals(db);
}
