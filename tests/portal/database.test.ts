import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withDatabase } from '#backup/database-copy.ts';
import { alerts } from '#portal/collections/tickets.ts';
import { Database } from '#portal/store/database.ts';
import { migrate, MIGRATIONS, schemaVersion } from '#portal/store/migrations/migrate.ts';
import { openDatabase } from '#portal/store/open-database.ts';
import { conditionOf, recordsWhere } from '#portal/store/query/record-filter.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { sql, type Sql } from '#portal/store/sql.ts';
import { lockForUse } from '#portal/store/workspace-lock.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

function newAccess(key: string | null = "it's a key") {
  return { file: path.join(scratchFolder(), 'portal.db'), key };
}

test('an encrypted file shows none of its text, and opens only with its key', async () => {
  const access = newAccess();
  (await openDatabase(access)).close();
  const before = readFileSync(access.file);
  expect(before.includes('My organisation')).toBe(false);
  await expect(openDatabase({ ...access, key: 'another' })).rejects.toThrow(
    'the key does not fit it',
  );
  await expect(openDatabase({ ...access, key: null })).rejects.toThrow(
    'it is encrypted or damaged',
  );
  expect(readFileSync(access.file).equals(before)).toBe(true);
});

test('a newer schema is refused, and left as it is', async () => {
  const access = newAccess();
  const db = await openDatabase(access);
  db.runScript('PRAGMA user_version = 9999');
  db.close();
  const before = readFileSync(access.file);
  await expect(openDatabase(access)).rejects.toThrow('made by a newer version of Watchfloor');
  expect(readFileSync(access.file).equals(before)).toBe(true);
});

async function earlierWorkspace() {
  const access = newAccess(null);
  await withDatabase(access, (db) => migrate(db, MIGRATIONS.slice(0, -1)));
  return access;
}

test('a workspace is not upgraded under an earlier version that still has it open', async () => {
  const access = await earlierWorkspace();
  const quitEarlierVersion = lockForUse(access.file);
  await expect(openDatabase(access)).rejects.toThrow(
    'it needs an upgrade, and is open in another program. Quit Watchfloor',
  );
  expect(await withDatabase(access, schemaVersion)).toBe(MIGRATIONS.length - 1);

  quitEarlierVersion();
  (await openDatabase(access)).close();
  expect(await withDatabase(access, schemaVersion)).toBe(MIGRATIONS.length);
});

test('programs that start together on an earlier workspace all get it, upgraded', async () => {
  const access = await earlierWorkspace();
  const opened = await Promise.all([1, 2, 3].map(() => openDatabase(access)));
  expect(opened.map(schemaVersion)).toEqual(opened.map(() => MIGRATIONS.length));
  for (const db of opened) db.close();
});

test('a migration that fails leaves the schema as the one before it did', async () => {
  const db = new Database(newAccess(null));
  onTestFinished(() => db.close());
  const scripts = ['CREATE TABLE first (a)', 'CREATE TABLE second (a); nonsense'];
  await expect(
    migrate(
      db,
      scripts.map((script) => () => db.runScript(script)),
    ),
  ).rejects.toThrow('syntax error');
  expect(schemaVersion(db)).toBe(1);
  expect(db.all(sql`SELECT name FROM sqlite_schema`)).toEqual([{ name: 'first' }]);
});

test('the queue and the newest signals are read in index order, with no sort', async () => {
  const db = await openDatabase(newAccess(null));
  onTestFinished(() => db.close());
  const planOf = (query: Sql) => JSON.stringify(db.all(sql`EXPLAIN QUERY PLAN ${query}`));
  const open = recordsWhere(
    LOCAL_OWNER,
    alerts,
    conditionOf(LOCAL_OWNER, alerts, 'NOT status:resolved'),
  );
  const queue = planOf(
    sql`SELECT id FROM records r WHERE ${open} ORDER BY priority_rank DESC, published_at, id`,
  );
  expect(queue).toContain('records_by_urgency');
  expect(
    queue + planOf(sql`SELECT rowid FROM signals_text('word') ORDER BY rowid DESC`),
  ).not.toContain('TEMP B-TREE');
});
