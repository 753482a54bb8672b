import { expect, test } from 'vitest';
import { sql } from '#portal/store/sql.ts';
import { victim } from '../support/invented-data.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';
import { WorkspaceFolder } from '../support/workspace-folder.ts';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const aged = (id: string, days: number) => signalLine(id, { timestamp: daysAgo(days) });
const keepFor = (portal: TestPortal, days: number | null) =>
  portal.call('PUT', 'admin/retention', { signal_days: days });

test('signals are kept until a period is set, and a re-import does not bring them back', async () => {
  const portal = await freshPortal();
  const old = Array.from({ length: 450 }, (_, index) => aged(`stale ${index}`, 40 + index));
  const file = jsonLines(aged('recent', 20), ...old);
  await portal.import(file);
  expect(await portal.get('admin/retention')).toEqual({ signal_days: null });
  expect(await portal.total('signals')).toBe(451);

  await keepFor(portal, 30);
  expect(await portal.names('signals')).toEqual(['recent']);
  expect(await portal.total('signals', 'stale')).toBe(0);
  expect((await portal.get('metis/tasks')).data[0]).toMatchObject({
    status: 'done',
    result: { signals_removed: 450 },
  });
  expect(await portal.import(file)).toMatchObject({
    added: 0,
    skipped: 450,
    notes: [expect.stringContaining('retention period')],
  });

  await keepFor(portal, null);
  expect(await portal.import(file)).toMatchObject({ added: 450 });
});

test("a signal that an alert rests on, or that any client's note links to, is spared", async () => {
  const portal = await freshPortal();
  const client = await portal.asNewClient('Northwind');
  await portal.call('PUT', 'profile', { names: ['Larkfield'], alerts_since: '2000-01-01' });
  const dates = { discovered: daysAgo(100), attackdate: daysAgo(100), published: daysAgo(100) };
  await portal.import([victim('Larkfield', dates), victim('Stranger', dates)]);
  await client.import(jsonLines(aged('linked', 100), aged('forgotten', 100)));
  const alert = await client.call('POST', 'issue/incidents', { name: 'Chatter' });
  const note = `See\n${(await client.only('signals', 'linked')).id}`;
  await client.call('PATCH', `issue/incidents/${alert.id}`, { note });

  await keepFor(portal, 30);
  const { signal_id: cited } = await portal.only('issue/incidents');
  expect((await portal.only('signals')).id).toBe(cited);
  expect(await client.names('signals', 'collector:forum')).toEqual(['linked']);
});

test('signals that have aged since the last sweep go when the workspace next opens', async () => {
  const workspace = new WorkspaceFolder();
  await workspace.use(async (portal) => {
    await portal.import(jsonLines(aged('ageing', 20)));
    await keepFor(portal, 30);
    // As some days later: the cut-off has moved, and no sweep has seen it.
    portal.portal.db.run(sql`
      UPDATE settings SET value = '{"signal_days":19}' WHERE name = 'retention'`);
  });
  const portal = await workspace.open();
  await portal.portal.idle();
  expect(await portal.total('signals')).toBe(0);
});

test('a period is a whole number of days', async () => {
  const portal = await freshPortal();
  for (const days of [0, -1, 1.5, '30', undefined]) {
    expect((await portal.send('PUT', 'admin/retention', { signal_days: days })).status).toBe(400);
  }
});
