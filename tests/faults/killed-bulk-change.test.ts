import { expect, test } from 'vitest';
import { randomPoint } from '../support/random-point.ts';
import { expectIntact } from '../support/integrity.ts';
import { seedAlerts } from '../support/seed-alerts.ts';
import { doomedPortal, historyOf, startWithAdmin } from './doomed-portal.ts';
import { Trap } from './trap.ts';

const ALERTS = 200;

test('a bulk change that is killed is absent, one that was confirmed is whole, and neither doubles', async () => {
  const { served, database, kill } = doomedPortal();
  const { admin, read } = await startWithAdmin(served);
  const firstId = await seedAlerts(database, ALERTS);
  const items = Array.from({ length: ALERTS }, (_, number) => ({
    id: firstId + number,
    status: 'acknowledged',
    note: 'All at once',
  }));
  const send = () =>
    admin.send('PATCH', '/v0/issue/incidents/bulk', items, {
      'Idempotency-Key': 'the-bulk-change',
    });
  const state = async () => ({
    alerts: (await read('issue/incidents?length=1000')).data,
    counts: (await read('queue')).counts,
    logEnd: (await read('changes')).latest,
  });
  const before = await state();

  const trap = await Trap.set(database, 'INSERT ON alert_changes', randomPoint('bulk', 2, ALERTS));
  const unanswered = expect(send()).rejects.toThrow('fetch failed');
  await trap.killThere(kill);
  await unanswered;
  await served.start();
  expect(await state()).toEqual(before);

  const reply = await send();
  await kill();
  await expectIntact(database);
  await served.start();
  const after = await state();
  expect(after.counts).toMatchObject({ new: 0, acknowledged: ALERTS });
  expect(after.alerts.map((alert) => historyOf(alert).toSorted())).toEqual(
    items.map(() => ['All at once', 'acknowledged']),
  );
  expect(await send()).toEqual(reply);
  expect(await state()).toEqual(after);
});
