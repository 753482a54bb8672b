import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { withDatabase } from '#backup/database-copy.ts';
import { startAfresh } from '#backup/set-aside.ts';
import { migrate, MIGRATIONS } from '#portal/store/migrations/migrate.ts';
import { createUnderChaCha } from '../support/earlier-versions.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { OfflineDesk } from '../support/offline-desk.ts';
import { ASKED, postForm } from '../support/requests.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { TestPortal } from '../support/test-portal.ts';
import { rawKey, WorkspaceFolder } from '../support/workspace-folder.ts';

const SECRET = 'Confidential merger leak';
const PASSPHRASE = 'four words on a card';

async function workspaceWith(name: string, key?: string) {
  const workspace = new WorkspaceFolder(key);
  await workspace.raise(name);
  return workspace;
}

test('a backup holds the whole workspace, and a restore keeps what it replaces', async () => {
  const workspace = await workspaceWith(SECRET);
  const { body: request } = await workspace.use(async (portal) => {
    await portal.import(jsonLines(signalLine('post', { text: 'selling access' })));
    await portal.call('PUT', 'drafts/request', { content: 'Half' });
    return postForm(portal, 'issue/rfis', ASKED, [new File(['proof'], 'proof.txt')]);
  });
  const file = await workspace.backUp();
  expect(readFileSync(file).includes(SECRET)).toBe(false);
  expect(readdirSync(path.dirname(file))).toEqual(['monday.backup']);
  await workspace.raise('Later');

  const { set_aside: aside } = await workspace.restore(file);
  expect(await workspace.alerts()).toEqual([SECRET]);
  await workspace.use(async (portal) => {
    const attachment = await portal.fetch(`issue/attachments/${request.attachments[0].id}`);
    expect(await attachment.text()).toBe('proof');
    expect(await portal.get('drafts/request')).toEqual({ content: 'Half' });
    expect(await portal.names('signals', 'selling')).toEqual(['post']);
  });

  await workspace.restore(path.join(String(aside), 'portal.db'));
  expect(await workspace.alerts()).toEqual([SECRET, 'Later']);
});

test.each([
  ['an encrypted workspace', rawKey('ab'), 'a key of words'],
  ['an unencrypted workspace', '', rawKey('cd')],
  ['an encrypted workspace, where there is no key', rawKey('ab'), ''],
])('with a passphrase, a backup of %s opens on a new machine', async (_, oldKey, newKey) => {
  const file = await (await workspaceWith(SECRET, oldKey)).backUp(PASSPHRASE);
  expect(readFileSync(file).includes(SECRET)).toBe(false);

  const fresh = new WorkspaceFolder(newKey);
  const encrypted = newKey !== '';
  expect(await fresh.restore(file, PASSPHRASE)).toMatchObject({ set_aside: null, encrypted });
  expect(await fresh.alerts()).toEqual([SECRET]);
  expect(readFileSync(fresh.databaseFile).includes(SECRET)).toBe(!encrypted);
});

test('a workspace under ChaCha20 is backed up, and that restores as format 1 too', async () => {
  const earlier = new WorkspaceFolder();
  createUnderChaCha(await earlier.unlock());
  await earlier.raise(SECRET);
  const file = await earlier.backUp(PASSPHRASE);
  const content = readFileSync(file, 'latin1');
  expect(content).toContain('{"format":2,');
  writeFileSync(file, content.replace('{"format":2,', '{"format":1,'), 'latin1');

  const fresh = new WorkspaceFolder(rawKey('cd'));
  await fresh.restore(file, PASSPHRASE);
  expect(await fresh.alerts()).toEqual([SECRET]);
});

test('a file that cannot be restored is refused for its own reason, and changes nothing', async () => {
  const source = await workspaceWith(SECRET, rawKey('cd'));
  const locked = await source.backUp(PASSPHRASE);
  const foreign = await source.backUp();
  const workspace = await workspaceWith('Here');
  const good = readFileSync(await workspace.backUp());
  const future = await workspaceWith('Future');
  await withDatabase(await future.unlock(), (db) => db.runScript('PRAGMA user_version = 9999'));
  const fileOf = (content: Uint8Array | string) => {
    const file = path.join(scratchFolder(), 'odd');
    writeFileSync(file, content);
    return file;
  };
  const flipped = (at: number) => fileOf(good.with(at, good[at] ^ 1));
  const otherDatabase = fileOf('');
  await withDatabase({ file: otherDatabase, key: null }, (db) =>
    db.runScript('CREATE TABLE t (a)'),
  );

  const before = workspace.snapshot();
  for (const [file, reason, passphrase] of [
    [locked, 'it needs its passphrase'],
    [locked, 'the passphrase is wrong', 'five words on a card'],
    [foreign, 'a key that this workspace does not have'],
    [fileOf(good.subarray(0, good.length / 2)), 'it is damaged or incomplete'],
    [fileOf(good.subarray(0, 30)), 'it is damaged or incomplete'],
    [flipped(good.length - 9), 'it is damaged or incomplete'],
    [flipped(good.indexOf('"salt"') + 9), 'it is damaged or incomplete'],
    [await future.backUp(), 'made by a newer version of Watchfloor'],
    [fileOf('Watchfloor backup\n{"format":3}\n'), 'made by a newer version of Watchfloor'],
    [fileOf('name,value\n'), 'it is not a Watchfloor backup'],
    [fileOf(''), 'it is not a Watchfloor backup'],
    [otherDatabase, 'it is not a Watchfloor backup'],
    [scratchFolder(), 'it is a folder'],
    [`${locked}.missing`, 'there is no such file or folder'],
  ]) {
    await expect(workspace.restore(file, passphrase)).rejects.toThrow(reason);
  }
  expect(workspace.snapshot()).toEqual(before);
});

test('a backup replaces an earlier backup, and nothing else', async () => {
  const workspace = await workspaceWith('First');
  const file = await workspace.backUp();
  await workspace.raise('Second');
  await workspace.restore(await workspace.backUp(undefined, file));
  await expect(workspace.backUp(undefined, workspace.databaseFile)).rejects.toThrow(
    'something that is not a backup has that name',
  );
  expect(await workspace.alerts()).toEqual(['First', 'Second']);
});

test('an open workspace is backed up, and is neither restored nor set aside', async () => {
  const workspace = new WorkspaceFolder();
  const file = await workspace.use(async (portal) => {
    await portal.call('POST', 'issue/incidents', { name: 'Still in the write-ahead log' });
    const made = await workspace.backUp();
    await expect(workspace.restore(made)).rejects.toThrow('open in another program');
    await expect(startAfresh(workspace.path)).rejects.toThrow('open in another program');
    return made;
  });
  await workspace.restore(file);
  expect(await workspace.alerts()).toEqual(['Still in the write-ahead log']);
});

test('a backup from an older version is migrated', async () => {
  const old = new WorkspaceFolder();
  await withDatabase(await old.unlock(), async (db) => {
    await migrate(db, MIGRATIONS.slice(0, 6));
    db.runScript(`UPDATE clients SET profile = '{"names":["Larkfield"]}'`);
  });
  const workspace = new WorkspaceFolder();
  await workspace.restore(await old.backUp());
  expect((await workspace.use((portal) => portal.get('profile'))).names).toEqual(['Larkfield']);
});

describe('a desktop whose team portal was restored', () => {
  async function deskAheadOfBackup() {
    const server = new WorkspaceFolder();
    const kept = await server.raise('Kept');
    const file = await server.backUp();
    const lost = await server.raise('Lost');
    const desk = await OfflineDesk.signIn(await server.open());
    await desk.cut();
    const restoreAndGrow = async () => {
      await desk.portal.portal.close();
      await server.restore(file);
      desk.portal = await server.open();
      const { portal, database, principal } = desk.portal;
      const colleague = new TestPortal(portal, database, { ...principal, userId: 2, name: 'Ada' });
      for (const name of ['New 1', 'New 2', 'New 3']) {
        await colleague.call('POST', 'issue/incidents', { name });
      }
      await desk.mend();
      await desk.sync();
    };
    return { desk, kept, lost, restoreAndGrow };
  }

  test('syncs again, though the log has grown past its place', async () => {
    const { desk, kept, restoreAndGrow } = await deskAheadOfBackup();
    await desk.portal.call('PATCH', `issue/incidents/${kept.id}`, { status: 'acknowledged' });
    await desk.mend();
    await desk.sync();
    await restoreAndGrow();
    await desk.cut();
    const { data } = await desk.get('issue/incidents?sort=id');
    expect(data.map(({ name, status }) => `${name}: ${status}`)).toEqual([
      'Kept: new',
      'New 1: new',
      'New 2: new',
      'New 3: new',
    ]);
  });

  test("sends its offline changes, but never to a ticket that took a lost one's id", async () => {
    const { desk, kept, lost, restoreAndGrow } = await deskAheadOfBackup();
    for (const { id } of [kept, lost]) {
      await desk.call('PATCH', `issue/incidents/${id}`, { status: 'acknowledged' });
    }
    await restoreAndGrow();
    expect((await desk.portal.get(`issue/incidents/${lost.id}`)).name).toBe('New 1');
    expect(await desk.portal.names('issue/incidents', 'status:acknowledged')).toEqual(['Kept']);
    expect(await desk.outbox()).toMatchObject([
      { state: 'refused', problem: expect.stringContaining('restored from a backup') },
    ]);
  });
});
