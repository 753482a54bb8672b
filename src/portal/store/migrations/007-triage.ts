import type { Database } from '../database.ts';
import { sql } from '../sql.ts';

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
  `);
  giveSubjects(db);
}

interface Stored {
  id: number;
  rule: string;
  /** One a line. */
  reasons: string | null;
  victim: string | null;
}

/** Gives what the two rules raised earlier the subjects that they would give it now. */
function giveSubjects(db: Database): void {
  const rows = db.all<Stored>(sql`
    SELECT id, data ->> 'rule' AS rule,
      (SELECT group_concat(value, char(10)) FROM json_each(data, '$.reasons')) AS reasons,
      (SELECT value ->> 'value' FROM json_each(data, '$.evidence')
        WHERE value ->> 'label' = 'Victim') AS victim
    FROM records
    WHERE collection IN ('incidents', 'findings') AND listed AND data ->> 'rule' IS NOT NULL`);
  for (const row of rows) {
    const subjects = JSON.stringify(subjectsOf(row));
    db.run(sql`
      UPDATE records SET data = json_set(data, '$.subjects', json(${subjects})) WHERE id = ${row.id}`);
  }
}

function subjectsOf({ rule, reasons, victim }: Stored): { kind: string; value: string }[] {
  if (rule === 'leak-site-claim') return victim ? [{ kind: 'victim', value: victim }] : [];
  const lists = [...(reasons ?? '').matchAll(/, and this affects (.+)\.$/gm)];
  // A comma inside brackets is part of a product's name.
  const products = lists.flatMap(([, list = '']) => list.split(/, (?![^(]*\))/));
  return [...new Set(products)].map((value) => ({ kind: 'product', value }));
}
