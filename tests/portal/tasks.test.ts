import { expect, test } from 'vitest';
import { Database } from '#portal/store/database.ts';
import { requestCancel } from '#portal/store/tasks.ts';
import { createTask } from '#portal/store/tasks.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { sql } from '#portal/store/sql.ts';
import { runJob } from '#portal/work/run-job.ts';
import { openPortal } from '#portal/portal.ts';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { freshPortal } from '../support/test-portal.ts';
import { workerFile } from '../support/built-worker.ts';

const VICTIMS = Array.from({ length: 1000 }, (_, index) => victim(`Larkfield ${index}`));

test('a cancelled import keeps what it stored, alerts on it, and a repeat does the rest', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', { names: ['Larkfield'] });
  const db = new Database(portal.database);
  const { id } = await db.write(() => createTask(db, 0, { kind: 'import', name: 'victims' }));
  // The cancel comes with the first batch of signals, and so at the same point on every machine.
  db.runScript(`CREATE TEMP TRIGGER cancel AFTER INSERT ON signals BEGIN
    UPDATE tasks SET cancel_requested = 1 WHERE id = ${id}; END`);
  await runJob(db, id, {
    kind: 'import',
    owner: 0,
    files: [{ name: 'victims', bytes: Buffer.from(JSON.stringify(VICTIMS)) }],
  });
  db.close();

  const { status, result } = await portal.get(`metis/tasks/${id}`);
  const stored = result.files[0].added;
  expect([status, stored > 0 && stored < 1000]).toEqual(['cancelled', true]);
  expect([await portal.total('signals'), await portal.total('issue/incidents')]).toEqual([
    stored,
    stored,
  ]);
  expect(await portal.import(VICTIMS)).toMatchObject({ added: 1000 - stored, unchanged: stored });
  expect(await portal.total('issue/incidents')).toBe(1000);
});

test('a task that is cancelled while it waits never runs', async () => {
  const portal = await freshPortal();
  const db = new Database(portal.database);
  const { id } = await db.write(() => createTask(db, 0, { kind: 'import', name: 'victims' }));
  await db.write(() => requestCancel({ db, principal: LOCAL_OWNER }, id));
  await runJob(db, id, {
    kind: 'import',
    owner: 0,
    files: [{ name: 'victims', bytes: Buffer.from(JSON.stringify(VICTIMS)) }],
  });
  db.close();
  expect([(await portal.get(`metis/tasks/${id}`)).status, await portal.total('signals')]).toEqual([
    'cancelled',
    0,
  ]);
});

test.for([
  ['is gone', 2 ** 30],
  ['had the same id, as in a container', process.pid],
])('the next portal ends the task of one that %s, and raises its alerts', async ([, pid]) => {
  const portal = await freshPortal();
  await portal.import(kevRelease([kevEntry('CVE-2099-0001')]));
  const db = new Database(portal.database);
  const { id } = await db.write(() => createTask(db, 1, { kind: 'detection', name: 'Owed' }));
  db.run(sql`
    UPDATE tasks SET process_id = ${pid}, data = json_set(data, '$.process_mark', 'earlier')
    WHERE id = ${id}`);
  db.run(sql`UPDATE clients SET profile = ${JSON.stringify({ technologies: ['Bastionware'] })}`);
  db.close();

  const next = await openPortal({ database: portal.database, workerFile });
  await next.idle();
  await next.close();
  expect(await portal.get(`metis/tasks/${id}`)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('repeat it'),
  });
  expect(await portal.total('issue/incidents')).toBe(1);
});

test('reads go on while a write waits for another connection', async () => {
  const portal = await freshPortal();
  const other = new Database(portal.database);
  other.runScript('BEGIN IMMEDIATE');
  const write = portal.send('POST', 'issue/incidents', { name: 'Waiting' });
  expect((await portal.send('GET', 'issue/incidents')).body.total).toBe(0);
  other.runScript('COMMIT');
  other.close();
  expect((await write).status).toBe(201);
});
