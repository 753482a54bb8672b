import { afterEach, expect, test, vi } from 'vitest';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const SHIFT = { from: '2026-03-31T06:00:00Z', to: '2026-03-31T18:00:00Z' };

afterEach(() => void vi.useRealTimers());

function at(clock: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`2026-03-31T${clock}:00Z`) });
}

async function raise(portal: TestPortal, name: string, priority = 'medium'): Promise<number> {
  return (await portal.call('POST', 'issue/incidents/', { name, priority })).id;
}

function change(portal: TestPortal, id: number, body: object) {
  return portal.call('PATCH', `issue/incidents/${id}`, body);
}

const namesIn = (list: { data: { name: string }[] }) => list.data.map(({ name }) => name);

test('a hand-over says what a shift opened, closed and left, and how soon it answered', async () => {
  const portal = await freshPortal();
  at('05:00');
  const early = await raise(portal, 'From the night', 'high');
  const done = await raise(portal, 'Closed in the night');
  await change(portal, done, { status: 'resolved' });
  at('07:00');
  const quick = await raise(portal, 'Answered quickly', 'critical');
  const reopened = await raise(portal, 'Reopened', 'low');
  const asleep = await raise(portal, 'Snoozed');
  at('07:10');
  await change(portal, quick, { status: 'acknowledged', note: 'Vendor called', assignee: 'Owner' });
  await change(portal, asleep, { snoozed_until: '2026-04-02T00:30:00Z' });
  at('08:00');
  await change(portal, early, { status: 'resolved', reason: 'false_positive' });
  await change(portal, reopened, { status: 'resolved' });
  await change(portal, reopened, { status: 'new' });
  at('19:00');
  await raise(portal, 'After the shift');

  const report = await portal.get('hand-over', SHIFT);
  expect(namesIn(report.opened)).toEqual(['Answered quickly', 'Snoozed', 'Reopened']);
  expect(report.opened.by_priority).toEqual({ critical: 1, high: 0, medium: 1, low: 1 });
  expect(report.closed).toMatchObject({
    total: 1,
    data: [{ name: 'From the night', closed_by: 'Owner', closed_at: '2026-03-31T08:00:00.000Z' }],
    by_reason: [{ reason: 'false_positive', count: 1 }],
  });
  expect(namesIn(report.open)).toEqual(['Answered quickly', 'After the shift', 'Reopened']);
  expect(report.open.data[0]).toMatchObject({ last_note: { text: 'Vendor called' } });
  expect(namesIn(report.snoozed)).toEqual(['Snoozed']);
  expect(report.time_to_acknowledge).toEqual({
    count: 3,
    median_seconds: 3600,
    p90_seconds: 10_800,
  });
});

test('an undone change counts for nothing in a hand-over', async () => {
  const portal = await freshPortal();
  at('07:00');
  const id = await raise(portal, 'Slip of the finger');
  await change(portal, id, { status: 'resolved', change_id: 'the-slip' });
  await portal.call('POST', 'issue/incidents/undo', { change_id: 'the-slip' });

  const report = await portal.get('hand-over', SHIFT);
  expect(report.closed.total).toBe(0);
  expect(report.time_to_acknowledge).toEqual({ count: 0, median_seconds: null, p90_seconds: null });
});

test('a hand-over lists a hundred alerts, counts them all, and holds only its own client', async () => {
  const portal = await freshPortal();
  const other = await portal.asNewClient('Other');
  at('07:00');
  for (let number = 0; number < 101; number++) await raise(portal, `Alert ${number}`);

  const { open } = await portal.get('hand-over', SHIFT);
  expect([open.total, open.data.length]).toEqual([101, 100]);
  expect(await other.get('hand-over', SHIFT)).toMatchObject({
    clients: ['Other'],
    opened: { total: 0 },
    open: { total: 0 },
  });
});

test('a period that ends before it starts is refused', async () => {
  const portal = await freshPortal();
  const { status, body } = await portal.send('GET', `hand-over?from=${SHIFT.to}&to=${SHIFT.from}`);
  expect(status).toBe(400);
  expect(body.message).toContain('later than the start');
});
