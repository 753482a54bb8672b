import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '#portal/store/database.ts';
import { firstSchema } from '#portal/store/migrations/001-first-schema.ts';
import { scores } from '#portal/store/migrations/002-scores.ts';
import { networks } from '#portal/store/migrations/003-networks.ts';
import { mentions } from '#portal/store/migrations/004-mentions.ts';
import { savedSearches } from '#portal/store/migrations/005-saved-searches.ts';
import { readState } from '#portal/store/migrations/006-read-state.ts';
import { migrate } from '#portal/store/migrations/migrate.ts';
import { readDraft, saveDraft } from '#portal/store/drafts.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { sql } from '#portal/store/sql.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

async function putFiles(portal: TestPortal, files: File[]) {
  const body = new FormData();
  for (const file of files) body.append('files', file);
  return (await portal.fetch('drafts/request/files', { method: 'PUT', body })).status;
}

async function filesOf(portal: TestPortal) {
  const form = await (await portal.fetch('drafts/request/files')).formData();
  const files = [...form.values()].filter((part) => part instanceof File);
  return Promise.all(files.map(async (file) => [file.name, await file.text()]));
}

test("a draft is its user's own, and stays out of the change log", async () => {
  const portal = await freshPortal();
  const other = await portal.asNewClient('Other', { clientIds: [1] });
  const { latest } = await portal.get('changes');
  await portal.call('PUT', 'drafts/request', { content: { description: 'Half' } });
  expect(await portal.get('drafts/request')).toEqual({ content: { description: 'Half' } });
  expect(await other.get('drafts/request')).toEqual({ content: null });
  expect((await portal.get('changes')).latest).toBe(latest);
  await portal.call('DELETE', 'drafts/request');
  expect(await portal.get('drafts/request')).toEqual({ content: null });
});

test("a draft's files come back unchanged, to its user only, and go with it", async () => {
  const portal = await freshPortal();
  const other = await portal.asNewClient('Other', { clientIds: [1] });
  const files = [new File(['a\r\nb\n'], '偽サイト.html'), new File([], 'empty.txt')];
  expect(await putFiles(portal, files)).toBe(404);
  await portal.call('PUT', 'drafts/request', { content: 'Half' });
  await putFiles(portal, files);
  await portal.call('PUT', 'drafts/request', { content: 'More' });
  expect(await putFiles(portal, [new File(['MZ'], 'a.exe')])).toBe(400);
  expect(await filesOf(portal)).toEqual([
    ['偽サイト.html', 'a\r\nb\n'],
    ['empty.txt', ''],
  ]);
  expect([await filesOf(other), (await other.get('drafts')).data]).toEqual([[], []]);
  expect((await portal.get('drafts')).data).toEqual([{ key: 'request', content: 'More' }]);

  expect(await putFiles(portal, [])).toBe(200);
  expect(await filesOf(portal)).toEqual([]);
  await putFiles(portal, files);
  await portal.call('DELETE', 'drafts/request');
  expect(await filesOf(portal)).toEqual([]);
});

test('a database from before requests keeps its rows, and takes drafts', async () => {
  const db = new Database({ file: path.join(scratchFolder(), 'portal.db'), key: null });
  onTestFinished(() => db.close());
  await migrate(db, [firstSchema, scores, networks, mentions, savedSearches, readState]);
  await db.write(() => db.run(sql`INSERT INTO read_records VALUES (1, 77)`));
  await migrate(db);
  const view = { db, principal: LOCAL_OWNER };
  await db.write(() => saveDraft(view, 'request', { content: 'Half' }));
  expect(readDraft(view, 'request')).toEqual({ content: 'Half' });
  expect(db.ids(sql`SELECT record_id AS id FROM read_records`)).toEqual([77]);
  const plan = db.all(sql`
    EXPLAIN QUERY PLAN SELECT name FROM draft_files WHERE user_id = 1 AND key = 'a' ORDER BY id`);
  expect(JSON.stringify(plan)).toContain('files_by_draft');
});
