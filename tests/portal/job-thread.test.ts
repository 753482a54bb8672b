import { expect, test } from 'vitest';
import { runOnThread } from '#portal/work/job-thread.ts';
import { workerFile } from '../support/built-worker.ts';
import { victim } from '../support/invented-data.ts';
import { freshPortal } from '../support/test-portal.ts';

test('portals that share a resting thread keep their own data, in turn and at once', async () => {
  const portals = [await freshPortal(), await freshPortal()];
  for (const [index, portal] of portals.entries()) await portal.import([victim(`First ${index}`)]);
  await Promise.all(portals.map((portal, index) => portal.import([victim(`Second ${index}`)])));
  for (const [index, portal] of portals.entries()) {
    expect((await portal.names('signals')).toSorted()).toEqual([
      expect.stringContaining(`First ${index}`),
      expect.stringContaining(`Second ${index}`),
    ]);
  }
});

test('a job that ends its thread gives the cause, and the next job runs', async () => {
  const portal = await freshPortal();
  const failing = runOnThread(workerFile, {
    database: { ...portal.database, key: `raw:${'cd'.repeat(32)}` },
    taskId: 1,
    job: { kind: 'detection', owner: 1 },
    isPart: true,
    closing: new Int32Array(new SharedArrayBuffer(4)),
  });
  await expect(failing).rejects.toMatchObject({ code: 'SQLITE_NOTADB' });
  expect(await portal.import([victim('Larkfield')])).toMatchObject({ added: 1 });
});
