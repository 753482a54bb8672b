import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { OfflineDesk } from '../support/offline-desk.ts';
import { freshPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';

async function adasDesk() {
  const ada = await (await freshPortal()).asNewClient('Ada');
  return { ada, desk: await OfflineDesk.signIn(ada) };
}

test('whoever has the same id on a rebuilt portal gets nothing of mine', async () => {
  const { desk } = await adasDesk();
  await desk.cut();
  await desk.call('POST', ALERTS, { name: 'Mine' });
  await desk.restart();
  desk.isLineUp = true;

  const successor = await (await freshPortal()).asNewClient('Cy');
  await desk.signInAs(successor);
  expect(await successor.names(ALERTS)).toEqual([]);
});

test('a user who was moved to another client is told what was not sent, and signs out of both', async () => {
  const { ada, desk } = await adasDesk();
  await desk.cut();
  await desk.call('POST', ALERTS, { name: 'For my old client' });
  await desk.restart();
  desk.isLineUp = true;

  const moved = await ada.asNewClient('Harbour', { userId: ada.principal.userId, name: 'Ada' });
  await desk.signInAs(moved);
  expect(await moved.names(ALERTS)).toEqual([]);
  expect(desk.problems).toEqual([expect.stringContaining('1 unsent change')]);

  await desk.layer.wipe();
  expect(readdirSync(path.join(desk.folder, 'accounts'))).toEqual([]);
});
