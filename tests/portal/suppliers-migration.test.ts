import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPortal } from '#portal/portal.ts';
import { Database } from '#portal/store/database.ts';
import { migrate, MIGRATIONS } from '#portal/store/migrations/migrate.ts';
import { sql } from '#portal/store/sql.ts';
import { workerFile } from '../support/built-worker.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { TestPortal } from '../support/test-portal.ts';

const LAST_RELEASED = 6;

test('suppliers that were stored with no id open whole, each with its own', async () => {
  const database = { file: path.join(scratchFolder(), 'portal.db'), key: null };
  const suppliers = [
    { name: 'Ferrywork', domains: ['ferrywork.example'] },
    { name: 'Oakmere', domains: [] },
  ];
  const old = new Database(database);
  await migrate(old, MIGRATIONS.slice(0, LAST_RELEASED));
  await old.write(() =>
    old.run(sql`UPDATE clients SET profile = ${JSON.stringify({ suppliers })}`),
  );
  old.close();

  const owner = new TestPortal(await openPortal({ database, workerFile }), database);
  onTestFinished(() => owner.portal.close());
  const stored = (await owner.get('profile')).suppliers;
  expect(stored).toMatchObject(suppliers);
  expect((await owner.get(`suppliers/${stored[1].id}`)).name).toBe('Oakmere');
});
