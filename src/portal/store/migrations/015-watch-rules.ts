import type { Database } from '../database.ts';

export function watchRules(db: Database): void {
  db.runScript(`
    CREATE TABLE watch_rules (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      owner INTEGER NOT NULL,
      data TEXT NOT NULL
    );

    -- The built-in rules that a client has switched off.
    CREATE TABLE muted_watch_rules (
      owner INTEGER NOT NULL,
      rule TEXT NOT NULL,
      PRIMARY KEY (owner, rule)
    ) WITHOUT ROWID;

    -- A supplier's page and its alerts need an id that outlasts a change of name.
    UPDATE clients SET profile = json_set(profile, '$.suppliers', (
      SELECT json_group_array(json_set(value, '$.id', printf('%012x', key + 1)))
      FROM json_each(profile, '$.suppliers')))
    WHERE json_array_length(profile, '$.suppliers') > 0;
  `);
}
