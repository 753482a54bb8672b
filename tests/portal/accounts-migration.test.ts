import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPortal } from '#portal/portal.ts';
import { Database } from '#portal/store/database.ts';
import { migrate, MIGRATIONS } from '#portal/store/migrations/migrate.ts';
import { MODULES } from '#shared/permissions.ts';
import { workerFile } from '../support/built-worker.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { TestPortal } from '../support/test-portal.ts';

const LAST_RELEASED = 6;

test("a workspace from before accounts opens whole, and no user takes its owner's id", async () => {
  const database = { file: path.join(scratchFolder(), 'portal.db'), key: null };
  const old = new Database(database);
  await migrate(old, MIGRATIONS.slice(0, LAST_RELEASED));
  old.runScript(`
    UPDATE clients SET profile = '{"names":["Larkfield"]}';
    INSERT INTO saved_searches
    VALUES (1, 1, 1, 'Mine', '{"q":"x"}', '2026-01-01T00:00:00.000Z', '2026-01-01T00:00:00.000Z')`);
  old.close();

  const owner = new TestPortal(await openPortal({ database, workerFile }), database);
  onTestFinished(() => owner.portal.close());
  expect((await owner.get('profile')).names).toEqual(['Larkfield']);
  expect(await owner.names('saved_searches')).toEqual(['Mine']);
  expect(await owner.list('admin/clients')).toMatchObject([
    { id: 1, modules: MODULES, parent_id: null, saml: null, users: 0 },
  ]);
  const user = { email: 'siem@larkfield.example', role: 'ROLE_CLIENT_SERVICE', client_id: 1 };
  expect((await owner.call('POST', 'admin/users', user)).id).toBe(2);
});
