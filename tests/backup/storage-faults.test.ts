import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { withDatabase } from '#backup/database-copy.ts';
import { startAfresh } from '#backup/set-aside.ts';
import { migrate, MIGRATIONS, schemaVersion } from '#portal/store/migrations/migrate.ts';
import { sql } from '#portal/store/sql.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { rawKey, whileReadOnly, WorkspaceFolder } from '../support/workspace-folder.ts';

const PASSPHRASE = 'four words on a card';
const PAGE_BYTES = 4096;

function spoil(file: string, page: number) {
  const bytes = readFileSync(file).fill(0x55, (page - 1) * PAGE_BYTES + 200, page * PAGE_BYTES);
  writeFileSync(file, bytes);
  return bytes;
}

test('a full disk refuses a change, still answers reads, and takes it once there is room', async () => {
  const portal = await new WorkspaceFolder().open();
  await portal.call('POST', 'issue/incidents', { name: 'Before' });
  const large = { name: 'Large', description: 'word '.repeat(3000) };
  portal.portal.db.runScript('PRAGMA max_page_count = 1');
  expect(await portal.send('POST', 'issue/incidents', large)).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining('not saved: the disk is full. Make room') },
  });
  expect(await portal.names('issue/incidents')).toEqual(['Before']);
  portal.portal.db.runScript('PRAGMA max_page_count = 1000000');
  expect((await portal.send('POST', 'issue/incidents', large)).status).toBe(201);
});

describe.skipIf(process.platform === 'win32')('a read-only folder', () => {
  test('is explained, and opens once it can be written to', async () => {
    const workspace = new WorkspaceFolder();
    await workspace.raise('Kept');
    const before = workspace.snapshot();
    await expect(whileReadOnly(workspace.path, () => workspace.open())).rejects.toThrow(
      'its folder cannot be written to. Give yourself permission',
    );
    expect(workspace.snapshot()).toEqual(before);
    expect(await workspace.alerts()).toEqual(['Kept']);
  });

  test('refuses a restore', async () => {
    const workspace = new WorkspaceFolder();
    await workspace.raise('Kept');
    const file = await workspace.backUp();
    await expect(whileReadOnly(workspace.path, () => workspace.restore(file))).rejects.toThrow(
      'permission was denied',
    );
  });
});

describe('a damaged file', () => {
  test('that will not open is kept as it is when a backup takes its place', async () => {
    const workspace = new WorkspaceFolder();
    await workspace.raise('Kept');
    const file = await workspace.backUp();
    const damaged = spoil(workspace.databaseFile, 1);
    await expect(workspace.open()).rejects.toThrow(/damaged.*restore a backup/i);

    const { set_aside: aside } = await workspace.restore(file);
    expect(readFileSync(path.join(String(aside), 'portal.db')).equals(damaged)).toBe(true);
    expect(await workspace.alerts()).toEqual(['Kept']);
  });

  test('that opens says so when the damage is met, and never replaces a good backup', async () => {
    const workspace = new WorkspaceFolder();
    await workspace.use((portal) => portal.import(jsonLines(signalLine('Kept'))));
    const file = await workspace.backUp();
    const good = readFileSync(file);
    const { rootpage } = await withDatabase(await workspace.unlock(), (db) =>
      db.one<{ rootpage: number }>(sql`SELECT rootpage FROM sqlite_schema WHERE name = 'signals'`),
    );
    spoil(workspace.databaseFile, rootpage);

    const { body } = await workspace.use((portal) => portal.send('GET', 'signals'));
    expect(body.message).toBe('This cannot be read: the database is damaged. Restore a backup.');
    await expect(workspace.backUp(undefined, file)).rejects.toThrow('the database is damaged');
    expect(readFileSync(file).equals(good)).toBe(true);
    expect(readdirSync(path.dirname(file))).toHaveLength(1);
  });
});

test('after a lost key, a backup is restored under a new one, and never in the clear', async () => {
  const workspace = new WorkspaceFolder();
  await workspace.raise('Kept');
  const file = await workspace.backUp(PASSPHRASE);
  workspace.key = '';
  await expect(workspace.open()).rejects.toThrow('Set it, or restore a backup');
  await expect(workspace.restore(file, PASSPHRASE)).rejects.toThrow('nowhere to keep a new one');
  workspace.key = rawKey('cd');
  await expect(workspace.open()).rejects.toThrow('the key does not fit it');
  await workspace.restore(file, PASSPHRASE);
  expect(await workspace.alerts()).toEqual(['Kept']);
});

test('starting afresh leaves a newer schema whole, beside the empty workspace', async () => {
  const workspace = new WorkspaceFolder();
  await workspace.raise('Future');
  await withDatabase(await workspace.unlock(), (db) => db.runScript('PRAGMA user_version = 9999'));
  const before = readFileSync(workspace.databaseFile);
  await expect(workspace.open()).rejects.toThrow('Update Watchfloor to open it');

  const aside = String((await startAfresh(workspace.path)).set_aside);
  expect(await workspace.alerts()).toEqual([]);
  expect(readFileSync(path.join(aside, 'portal.db')).equals(before)).toBe(true);
  expect(existsSync(path.join(aside, 'workspace.json'))).toBe(true);
});

describe('before a migration', () => {
  async function oldWorkspace() {
    const workspace = new WorkspaceFolder();
    const database = await workspace.unlock();
    await withDatabase(database, (db) => migrate(db, MIGRATIONS.slice(0, 6)));
    return { workspace, database, copies: path.join(workspace.path, 'before-upgrade') };
  }

  test('an encrypted copy is made, which can be restored, and three are kept', async () => {
    const { workspace, database, copies } = await oldWorkspace();
    mkdirSync(copies);
    for (const version of [3, 4, 5]) writeFileSync(path.join(copies, `schema-00${version}.db`), '');
    await workspace.raise('After the upgrade');

    expect(readdirSync(copies)).toEqual(['schema-004.db', 'schema-005.db', 'schema-006.db']);
    const file = path.join(copies, 'schema-006.db');
    expect(readFileSync(file).includes('My organisation')).toBe(false);
    await workspace.restore(file);
    expect(await workspace.alerts()).toEqual([]);
    expect(await withDatabase({ ...database, file }, schemaVersion)).toBe(6);
  });

  test('a copy that cannot be made stops the migration', async () => {
    const { workspace, database, copies } = await oldWorkspace();
    writeFileSync(copies, 'in the way');
    await expect(workspace.open()).rejects.toThrow('the copy that comes first could not be made');
    expect(await withDatabase(database, schemaVersion)).toBe(6);
    rmSync(copies);
    expect(await workspace.alerts()).toEqual([]);
  });
});
