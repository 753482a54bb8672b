import { expect, onTestFinished, test, vi } from 'vitest';
import { expectIntact } from '../support/integrity.ts';
import { signalLine } from '../support/invented-signals.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import type { TestPortal } from '../support/test-portal.ts';
import { ask } from './answers.ts';
import { readCipherSamples } from './cipher-samples.ts';
import { EARLIER_POST } from './fill-workspace.ts';
import { openWorkspace, storedVersions, unpack } from './stored-folder.ts';

test.for(storedVersions())('a workspace made by version %s opens whole', async (version) => {
  const folder = scratchFolder();
  const { made_at: madeAt, answers } = unpack(version, folder);
  // A snooze has not yet ended, and a request is not yet overdue.
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(madeAt), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const portal = await openWorkspace(folder);
  onTestFinished(() => portal.portal.close());
  await portal.portal.idle();

  for (const [route, answer] of Object.entries(answers)) {
    // An object may have gained fields. A list must have the same items, in the same order.
    expect.soft(await ask(portal, route), route).toMatchObject(answer);
  }
  vi.useRealTimers();
  await expectWorkToGoOn(portal);
  await expectIntact(portal.database);
  expect(readCipherSamples(folder)).toEqual(['readable', 'readable']);
});

async function expectWorkToGoOn(portal: TestPortal) {
  const alert = await portal.only('issue/incidents', 'status:acknowledged');
  const resolved = await portal.total('issue/incidents', 'status:resolved');
  await portal.call('PATCH', `issue/incidents/${alert.id}`, { status: 'resolved', note: 'Done' });
  expect(await portal.total('issue/incidents', 'status:resolved')).toBe(resolved + 1);

  const signals = await portal.total('signals');
  await portal.import(signalLine('later', { text: 'Amber Stoat now wants escrow for quinces.' }));
  expect(await portal.total('signals')).toBe(signals + 1);
  expect(await portal.names('signals', 'quinces threat_actors:"Amber Stoat"')).toEqual(['later']);
  const [rule] = await ask(portal, 'watch_rules');
  expect(await portal.total('issue/incidents', `(${rule.alerts_filter}) AND later`)).toBe(1);

  // What is stored is still known by its source's key, so it is not added a second time.
  expect(await portal.import(EARLIER_POST)).toMatchObject({ added: 0, skipped: 0, error: null });
}
