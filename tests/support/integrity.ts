// Free of Vitest, so that the Playwright tests can use it too.
import assert from 'node:assert/strict';
import { withDatabase } from '#backup/database-copy.ts';
import { sql } from '#portal/store/sql.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';

/** SQLite's whole check of a file, and FTS5's own check of every text index in it. */
export function expectIntact(database: DatabaseAccess) {
  return withDatabase(database, async (db) => {
    assert.deepEqual(db.all(sql`PRAGMA integrity_check`), [{ integrity_check: 'ok' }]);
    const indexes = db.all<{ name: string }>(
      sql`SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'`,
    );
    for (const { name } of indexes) {
      // It throws if the index is damaged.
      const check = `INSERT INTO ${name} (${name}, rank) VALUES ('integrity-check', 1)`;
      await db.write(() => db.runScript(check));
    }
  });
}
