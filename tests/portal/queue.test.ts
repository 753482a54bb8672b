import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { alerts } from '#portal/collections/tickets.ts';
import { Database } from '#portal/store/database.ts';
import { queue as addQueue } from '#portal/store/migrations/008-queue.ts';
import { openDatabase } from '#portal/store/open-database.ts';
import { listRecords } from '#portal/store/query/list-records.ts';
import { queueStatements } from '#portal/store/queue/read-queue.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { sql, type Sql } from '#portal/store/sql.ts';
import { listQuerySchema } from '#shared/api/basics.ts';
import { queueSchema } from '#shared/api/queue.ts';
import {
  QUEUE_ORDERS,
  queueRequest,
  readFilters,
} from '#renderer/features/alerts/queue/queue-filters.ts';
import { withIds } from '#shared/filter/write-filter.ts';
import { QUEUE_VIEWS } from '#shared/queue-views.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { seedAlerts } from '../support/seed-alerts.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const HOUR_MS = 3_600_000;

/** Asks as the window does for an address such as `status=new&priority=high`. */
async function queueAt(portal: TestPortal, search = '') {
  const { last_ended_at: shiftEndedAt } = await portal.get('queue/shift');
  const request = queueRequest(readFilters(search), { userName: 'Ann', shiftEndedAt });
  return queueSchema.parse(
    await portal.get('queue', { ...request, grouped: String(request.grouped) }),
  );
}

async function idsAt(portal: TestPortal, search = '') {
  return (await queueAt(portal, search)).ids;
}

async function raise(portal: TestPortal, name: string, more = {}): Promise<number> {
  return (await portal.call('POST', 'issue/incidents/', { name, ...more })).id;
}

function change(portal: TestPortal, id: number, body: object) {
  return portal.call('PATCH', `issue/incidents/${id}`, body);
}

/** Stops the clock, and returns a function that moves it on. */
function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (hours: number) => vi.setSystemTime(Date.now() + hours * HOUR_MS);
}

describe('the queue', () => {
  test('is ordered by priority and then age, unless another order is asked for', async () => {
    const portal = await freshPortal();
    const pass = stopClock();
    const ids = [];
    for (const priority of ['low', 'critical', 'high', 'critical']) {
      ids.push(await raise(portal, priority, { priority }));
      pass(1);
    }
    const [low, older, high, newer] = ids;
    expect(await idsAt(portal)).toEqual([older, newer, high, low]);
    expect(await idsAt(portal, 'sort=-priority,-published_at')).toEqual([newer, older, high, low]);
    expect(await idsAt(portal, 'sort=-published_at')).toEqual(ids.toReversed());
    for (const { value } of QUEUE_ORDERS) {
      expect(await idsAt(portal, `sort=${value}`)).toHaveLength(4);
    }
  });

  test("holds and counts only the caller's own alerts", async () => {
    const portal = await freshPortal();
    const [north, south] = [await portal.asNewClient('North'), await portal.asNewClient('South')];
    const ours = await raise(north, 'Ours');
    const theirs = await raise(south, 'Theirs');
    expect(await queueAt(north)).toMatchObject({ ids: [ours], counts: { all: 1 } });
    expect(await idsAt(north, `client=${south.principal.clientId}`)).toEqual([]);

    north.principal.clientIds = [north.principal.clientId, south.principal.clientId];
    expect(await idsAt(north)).toEqual([ours, theirs]);
    expect(await idsAt(north, `client=${south.principal.clientId}`)).toEqual([theirs]);
  });

  test('leaves a snoozed alert out until its time is up', async () => {
    const portal = await freshPortal();
    const pass = stopClock();
    const [snoozed, resolved, other] = [
      await raise(portal, 'Snoozed'),
      await raise(portal, 'Resolved'),
      await raise(portal, 'Other'),
    ];
    const until = new Date(Date.now() + HOUR_MS).toISOString();
    await change(portal, snoozed, { snoozed_until: until });
    await change(portal, resolved, { status: 'resolved' });
    expect(await queueAt(portal)).toMatchObject({
      ids: [other],
      counts: { open: 1, new: 1, snoozed: 1, resolved: 1, all: 3 },
      wakes_at: until,
    });
    expect(await idsAt(portal, 'status=snoozed')).toEqual([snoozed]);
    pass(1);
    expect(await queueAt(portal)).toMatchObject({ ids: [snoozed, other], wakes_at: null });
  });

  test('is narrowed by priority, assignee, subcategory and time', async () => {
    const portal = await freshPortal();
    const old = await seedAlerts(portal.database, 1);
    const mine = await raise(portal, 'Mine', { priority: 'critical' });
    const theirs = await raise(portal, 'Theirs', { priority: 'high' });
    await change(portal, mine, { assignee: 'Ann' });
    await change(portal, theirs, { assignee: 'Ann Other' });
    expect(await idsAt(portal, 'priority=low,high')).toEqual([theirs, old]);
    expect(await idsAt(portal, 'assignee=@me')).toEqual([mine]);
    expect(await idsAt(portal, 'assignee=Ann Other')).toEqual([theirs]);
    expect(await idsAt(portal, 'assignee=@nobody')).toEqual([old]);
    expect(await idsAt(portal, 'subcategory=New vulnerability')).toEqual([old]);
    expect(await idsAt(portal, 'time=last7d')).toEqual([mine, theirs]);
    expect(await idsAt(portal, 'time=..2025-01-01')).toEqual([old]);
  });

  test('finds an address, a URL or a defanged value that is pasted into its search', async () => {
    const portal = await freshPortal();
    const url = 'https://pay.example/a/b?x=1&y=2#z';
    const ipv6 = await raise(portal, 'Scan', { iocs: '2001:db8::7' });
    const page = await raise(portal, 'Page', { iocs: url });
    const iocs = 'hxxps://203.0.113[.]9/in\nbilling[at]shop[.]example';
    const phish = await raise(portal, 'Phish', { iocs });
    const find = (q: string) => idsAt(portal, new URLSearchParams({ q }).toString());
    expect(await find('2001:db8::7')).toEqual([ipv6]);
    expect(await find(url)).toEqual([page]);
    for (const line of iocs.split('\n')) expect(await find(line)).toEqual([phish]);
  });

  test('brings a group together at the place of its first alert', async () => {
    const portal = await freshPortal();
    // The 1st and 501st share a group, as do the 2nd and 502nd.
    const first = await seedAlerts(portal.database, 502);
    const { ids, groups } = await queueAt(portal, 'grouped=true&sort=published_at');
    expect(ids.slice(0, 5)).toEqual([0, 500, 1, 501, 2].map((offset) => first + offset));
    expect(groups).toEqual([
      { name: 'Examplesoft Gateway 0', start: 0, length: 2 },
      { name: 'Examplesoft Gateway 1', start: 2, length: 2 },
    ]);
    expect(ids).toHaveLength(502);
  });

  test('is whole and exactly counted past 10,000', async () => {
    const portal = await freshPortal();
    await seedAlerts(portal.database, 10_002);
    const { ids, counts } = await queueAt(portal);
    expect([new Set(ids).size, counts.open]).toEqual([10_002, 10_002]);
  });

  test('refuses an unknown view, field or order by name', async () => {
    const portal = await freshPortal();
    for (const [query, name] of [
      ['view=later', 'view'],
      ['filter=colour:red', 'colour'],
      ['sort=size', 'size'],
    ]) {
      const { status, body } = await portal.send('GET', `queue?${query}`);
      expect([status, body.message]).toEqual([400, expect.stringContaining(name)]);
    }
  });
});

test("a list of ids finds only the alerts in the caller's scope", async () => {
  const portal = await freshPortal();
  const other = await portal.asNewClient('Other');
  const ids = [await raise(other, 'One'), await raise(portal, 'Hidden'), await raise(other, 'Two')];
  const filter = withIds([...ids, ...Array.from({ length: 100 }, (_, more) => 9000 + more)]);
  expect(await other.names('issue/incidents', filter)).toEqual(['One', 'Two']);
  expect(await other.names('issue/incidents', `NOT ${filter}`)).toEqual([]);
});

test('an alert is read by each user for themselves, and stays new', async () => {
  const portal = await freshPortal();
  const id = await raise(portal, 'Unread');
  await portal.call('POST', `notifications/read/${id}`);
  const read = { status: 'new', user_state: { read: true } };
  expect(await portal.only('issue/incidents')).toMatchObject(read);
  portal.principal = { ...portal.principal, userId: 99 };
  expect((await portal.only('issue/incidents')).user_state).toEqual({ read: false });
});

describe('a saved view', () => {
  test('is replaced by one of the same name, and can be deleted', async () => {
    const portal = await freshPortal();
    await portal.call('POST', 'queue/views', { name: 'Urgent', query: 'priority=high' });
    const view = { name: 'urgent', query: 'priority=critical' };
    const { id } = await portal.call('POST', 'queue/views', view);
    expect((await portal.get('queue/views')).data).toEqual([{ id, ...view }]);
    await portal.call('DELETE', `queue/views/${id}`);
    expect((await portal.get('queue/views')).total).toBe(0);
  });

  test("is its owner's alone", async () => {
    const portal = await freshPortal();
    const other = await portal.asNewClient('Other');
    const { id } = await portal.call('POST', 'queue/views', { name: 'Mine', query: '' });
    expect((await other.get('queue/views')).data).toEqual([]);
    expect((await other.send('DELETE', `queue/views/${id}`)).status).toBe(404);
  });

  test('is refused without a name, or past the hundredth', async () => {
    const portal = await freshPortal();
    const save = (name: string) => portal.call('POST', 'queue/views', { name, query: '' });
    await expect(save(' ')).rejects.toThrow('A saved view needs a name');
    for (let number = 0; number < 100; number++) await save(`View ${number}`);
    await expect(save('One more')).rejects.toThrow('limit of 100 saved views');
    expect((await portal.get('queue/views')).total).toBe(100);
  });
});

describe('new since my last shift', () => {
  test('is everything at first, and then what was raised after the shift was ended', async () => {
    const portal = await freshPortal();
    const pass = stopClock();
    const before = await raise(portal, 'Before');
    expect(await idsAt(portal, 'shift=true')).toEqual([before]);
    pass(1);
    await portal.call('POST', 'queue/shift/end');
    pass(1);
    const after = await raise(portal, 'After');
    await portal.call('POST', 'queue/shift/continue');
    expect(await idsAt(portal, 'shift=true')).toEqual([after]);
    const other = await portal.asNewClient('Other');
    expect(await other.get('queue/shift')).toEqual({ last_ended_at: null });
  });

  test('counts from the last activity once six hours have passed without any', async () => {
    const portal = await freshPortal();
    const pass = stopClock();
    await portal.call('POST', 'queue/shift/continue');
    pass(5);
    expect(await portal.call('POST', 'queue/shift/continue')).toEqual({ last_ended_at: null });
    const ended = { last_ended_at: new Date().toISOString() };
    pass(6);
    expect(await portal.get('queue/shift')).toEqual(ended);
    expect(await portal.call('POST', 'queue/shift/continue')).toEqual(ended);
  });
});

describe("the queue's migration", () => {
  test('groups the alerts that were stored before it, and changes nothing else', async () => {
    const portal = await freshPortal();
    const reason =
      '"Acme" is one of your technologies, and this affects Acme Box (A, B), Acme Hub.';
    const earlier = [
      { rule: 'exploited-technology', reasons: [reason] },
      { rule: 'leak-site-claim', evidence: [{ label: 'Victim', value: 'Larkfield' }] },
      { rule: null },
    ];
    const db = new Database(portal.database);
    onTestFinished(() => db.close());
    for (const fields of earlier) {
      const id = await raise(portal, 'Stored');
      db.run(sql`
        UPDATE records SET data = json_patch(json_remove(data, '$.group'), ${JSON.stringify(fields)})
        WHERE id = ${id}`);
    }
    const stored = await portal.list('issue/incidents');
    db.runScript('DROP INDEX alerts_in_queue; DROP TABLE saved_views; DROP TABLE shifts');

    await db.write(() => addQueue(db));
    expect(await portal.list('issue/incidents')).toEqual([
      { ...stored[0], group: 'Acme Box (A, B)' },
      { ...stored[1], group: 'Claims on Larkfield' },
      stored[2],
    ]);
    expect(await idsAt(portal)).toHaveLength(3);
  });
});

describe("the alerts' indexes", () => {
  async function emptyDatabase() {
    const db = await openDatabase({ file: path.join(scratchFolder(), 'portal.db'), key: null });
    onTestFinished(() => db.close());
    const planOf = (statement: Sql) => JSON.stringify(db.all(sql`EXPLAIN QUERY PLAN ${statement}`));
    return { db, planOf };
  }

  test.each([
    ['', 'records_by_urgency', 'alerts_by_state (status=?'],
    ['priority=high', 'alerts_in_queue', 'alerts_in_queue'],
  ])(
    'give the queue "%s" its order with no sort, and its counts',
    async (search, order, counts) => {
      const { planOf } = await emptyDatabase();
      const request = queueRequest(readFilters(search), { userName: '', shiftEndedAt: null });
      const { ids, members, tally } = queueStatements(LOCAL_OWNER, request);
      expect(planOf(ids)).toContain(`INDEX ${order}`);
      expect(planOf(tally)).toContain(`INDEX ${counts}`);
      expect([ids, members, tally].map(planOf).join()).not.toContain('TEMP B-TREE');
    },
  );

  test.each([
    ['', 'alerts_by_id (collection=?)'],
    [withIds([1, 2, 3]), 'alerts_by_id (collection=? AND id=?'],
    ['group:"Acme Box"', 'alerts_by_group (collection=? AND <expr>=?)'],
  ])('find the newest of "%s" without reading every alert', async (filter, index) => {
    const { db, planOf } = await emptyDatabase();
    const asked = vi.spyOn(db, 'ids');
    const query = listQuerySchema.parse({ filter, sort: '-id' });
    listRecords({ db, principal: LOCAL_OWNER }, alerts, query);
    const plan = planOf(asked.mock.calls[0][0]);
    expect(plan).toContain(`INDEX ${index}`);
    expect(plan).not.toContain('TEMP B-TREE');
  });

  test.each([
    ['NOT status:resolved AND client_state.assignee:Kim', 'alerts_by_assignee', '-priority', 4],
    ['NOT status:resolved AND snoozed_until:>now', 'alerts_by_snooze', 'snoozed_until', 4],
    ['updated_at:>2026-01-01 AND NOT created_at:>2026-01-01', 'alerts_by_change', '', 0],
    ['NOT client_state.assignee:Kim', 'alerts_in_queue', '', 4],
    ['snoozed_until:>now OR status:new', 'alerts_in_queue', '', 4],
    ['client_state.assignee:Kim AND category:brand', 'alerts_in_queue', '', 4],
  ])('answer "%s" from %s', async (filter, index, sort, length) => {
    const { db, planOf } = await emptyDatabase();
    const asked = vi.spyOn(db, length > 0 ? 'ids' : 'one');
    const query = listQuerySchema.parse({ filter, sort, length: String(length) });
    listRecords({ db, principal: LOCAL_OWNER }, alerts, query);
    expect(planOf(asked.mock.calls[0][0])).toContain(`INDEX ${index}`);
  });

  test('give the whole queue the same answers as a filter that passes every alert', async () => {
    const portal = await freshPortal();
    const pass = stopClock();
    const inHours = (hours: number) => new Date(Date.now() + hours * HOUR_MS).toISOString();
    for (const status of ['new', 'acknowledged', 'resolved']) {
      for (const snoozed_until of [null, inHours(1), inHours(3)]) {
        const id = await raise(portal, status);
        await change(portal, id, { snoozed_until });
        await change(portal, id, { status });
      }
    }
    pass(2);
    for (const view of QUEUE_VIEWS) {
      const filtered = await portal.get('queue', { view, filter: 'id:[1 TO *]' });
      expect(filtered.counts.snoozed).toBeGreaterThan(0);
      expect(await portal.get('queue', { view })).toEqual(filtered);
    }
  });
});
