import type { Database } from '../database.ts';
import { sql } from '../sql.ts';

export function queue(db: Database): void {
  groupStoredAlerts(db);
  db.runScript(QUEUE_INDEX + PERSONAL_TABLES);
}

// It holds all that the queue filters, counts and groups by, so that no alert's JSON is read.
// SQLite uses an expression from it only where a query spells that expression the same way.
const QUEUE_INDEX = `
  CREATE INDEX alerts_in_queue ON records (
    collection, priority_rank DESC, published_at, id, owner, status, updated_at,
    data ->> '$.snoozed_until',
    data ->> '$.group',
    data ->> '$.priority',
    data ->> '$.category',
    data ->> '$.subcategory',
    data ->> '$.created_at',
    data ->> '$.client_state[0].assignee'
  ) WHERE collection = 'incidents' AND listed;
`;

const PERSONAL_TABLES = `
  CREATE TABLE saved_views (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    client_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    query TEXT NOT NULL,
    UNIQUE (client_id, user_id, name)
  );

  -- active_at is the latest use of the queue in the present shift, if one has begun.
  CREATE TABLE shifts (
    client_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    ended_at TEXT,
    active_at TEXT,
    PRIMARY KEY (client_id, user_id)
  ) WITHOUT ROWID;
`;

interface Ungrouped {
  id: number;
  rule: string;
  reason: string | null;
  victim: string | null;
}

/** Gives what the two rules raised earlier the group that they would give it now. */
function groupStoredAlerts(db: Database): void {
  const rows = db.all<Ungrouped>(sql`
    SELECT id, data ->> 'rule' AS rule, data ->> '$.reasons[0]' AS reason,
      (SELECT value ->> 'value' FROM json_each(data, '$.evidence')
        WHERE value ->> 'label' = 'Victim') AS victim
    FROM records
    WHERE collection IN ('incidents', 'findings') AND listed AND data ->> 'group' IS NULL`);
  for (const row of rows) {
    const group = groupOf(row);
    if (!group) continue;
    db.run(sql`UPDATE records SET data = json_set(data, '$.group', ${group}) WHERE id = ${row.id}`);
  }
}

function groupOf({ rule, reason, victim }: Ungrouped): string | undefined {
  if (rule === 'leak-site-claim' && victim) return `Claims on ${victim}`;
  if (rule !== 'exploited-technology') return undefined;
  const [, affected] = /, and this affects (.+)\.$/.exec(reason ?? '') ?? [];
  // A comma inside brackets is part of a product's name.
  return affected?.split(/, (?![^(]*\))/)[0];
}
