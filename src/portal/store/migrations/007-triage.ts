import type { Database } from '../database.ts';

export function triage(db: Database): void {
  db.runScript(`
    -- Which alerts each change touched, so that its author can undo it.
    CREATE TABLE alert_changes (
      change_id TEXT NOT NULL,
      alert_id INTEGER NOT NULL,
      user_id INTEGER NOT NULL,
      PRIMARY KEY (change_id, alert_id)
    ) WITHOUT ROWID;

    -- A subject has a row for each change that suppressed it, so undoing one leaves the others.
    CREATE TABLE suppressions (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      owner INTEGER NOT NULL,
      subject_key TEXT NOT NULL,
      kind TEXT NOT NULL,
      value TEXT NOT NULL,
      reason TEXT NOT NULL,
      author TEXT NOT NULL,
      alert_id INTEGER NOT NULL,
      change_id TEXT NOT NULL,
      created_at TEXT NOT NULL
    );
    CREATE INDEX suppressions_by_subject ON suppressions (subject_key, owner);
    CREATE INDEX suppressions_by_change ON suppressions (change_id, alert_id);

    -- The rules read everything again, which gives the alerts already raised their subjects.
    UPDATE detection_cursors SET sequence = 0;
  `);
}
