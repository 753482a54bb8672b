import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { move, raiseAlert, statusOf, takeDown } from '../support/requests.ts';
import { TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';
const LATER = '2999-01-01T09:00:00.000Z';

let portal: TestPortal;
beforeAll(async () => {
  portal = await TestPortal.open();
});
afterAll(() => portal.close());

async function raise(count: number, by = portal) {
  const alerts = [];
  while (alerts.length < count) alerts.push(await raiseAlert(by));
  return alerts;
}

const statuses = (alerts) => Promise.all(alerts.map((alert) => statusOf(portal, alert)));
const read = ({ id }) => portal.get(`${ALERTS}/${id}`);
const bulk = (items: unknown, by = portal) => by.send('PATCH', `${ALERTS}/bulk`, items);
const undo = (changeId: string, by = portal) =>
  by.send('POST', `${ALERTS}/undo`, { change_id: changeId });

/** Changes alerts as a window does, and returns the id by which to undo that. */
async function change(alerts, fields: object, by = portal) {
  const changeId = crypto.randomUUID();
  const items = alerts.map(({ id }) => ({ id, ...fields, change_id: changeId }));
  await by.call('PATCH', `${ALERTS}/bulk`, items);
  return changeId;
}

function userOfSameClient(changes = {}) {
  const principal = { ...portal.principal, userId: 77, name: 'Night shift', ...changes };
  return new TestPortal(portal.portal, portal.database, principal);
}

describe('a bulk change', () => {
  test('takes ids that a script wrote as text', async () => {
    const alerts = await raise(1);
    const state = { client_id: '1', status: 'Acknowledged' };
    await bulk([{ id: String(alerts[0].id), client_state: [state] }]);
    expect(await statuses(alerts)).toEqual(['acknowledged']);
  });

  test('acknowledges by client state, and touches exactly the alerts that it lists', async () => {
    const alerts = await raise(4);
    const state = [{ client_id: 1, status: 'Acknowledged' }];
    const { body } = await bulk([0, 2].map((at) => ({ id: alerts[at].id, client_state: state })));
    expect(body.data.map(({ id }) => id)).toEqual([alerts[0].id, alerts[2].id]);
    expect(await statuses(alerts)).toEqual(['acknowledged', 'new', 'acknowledged', 'new']);
  });

  test('changes none if one is refused, and names that one', async () => {
    const alerts = await raise(2);
    await change([alerts[1]], { status: 'resolved' });
    const { status, body } = await bulk(alerts.map(({ id }) => ({ id, status: 'acknowledged' })));
    expect(status).toBe(409);
    expect(body.message).toContain(`Alert ${alerts[1].id} cannot be changed, so none was.`);
    expect(await statuses(alerts)).toEqual(['new', 'resolved']);
  });

  test('passes over pending and resolved alerts when it is only for new ones', async () => {
    const alerts = await raise(3);
    await takeDown(portal, { incidents: [alerts[1].id] });
    await change([alerts[2]], { status: 'resolved' });
    await change(alerts, { status: 'acknowledged', if_status: ['new'] });
    expect(await statuses(alerts)).toEqual(['acknowledged', 'pending', 'resolved']);
  });

  test("cannot reach another client's alert, or claim one for another client", async () => {
    const other = await portal.asNewClient('Northwind');
    const [mine] = await raise(1);
    const [theirs] = await raise(1, other);
    const both = [theirs, mine].map(({ id }) => ({ id, status: 'resolved' }));
    expect((await bulk(both, other)).status).toBe(404);
    const state = [{ client_id: other.principal.clientId, status: 'resolved' }];
    expect((await bulk([{ id: mine.id, client_state: state }])).status).toBe(400);
    expect([await statusOf(portal, mine), await statusOf(other, theirs)]).toEqual(['new', 'new']);
  });

  test.for([
    ['no alerts', [], 'Send at least one alert'],
    ['no change', [{ id: 1 }], 'Send a status'],
    ['an alert twice', [1, 1].map((id) => ({ id, note: 'x' })), 'Alert 1 is listed twice'],
    ['too many', Array.from({ length: 10_001 }, (_, id) => ({ id, note: 'x' })), 'at most 10,000'],
  ] as const)('with %s is refused, and says so', async ([, items, message]) => {
    const { status, body } = await bulk(items);
    expect(status).toBe(400);
    expect(body.message).toContain(message);
  });
});

describe('undo', () => {
  test('returns each alert to its own earlier state, and keeps the history', async () => {
    const alerts = await raise(2);
    await change([alerts[0]], { status: 'acknowledged', assignee: 'Day shift' });
    const closing = { status: 'resolved', reason: 'duplicate', assignee: 'Owner' };
    await undo(await change(alerts, closing));

    expect(await statuses(alerts)).toEqual(['acknowledged', 'new']);
    const [state] = (await read(alerts[0])).client_state;
    expect(state).toMatchObject({ assignee: 'Day shift', reason: null });
    const undone = state.activities.filter((activity) => activity.undone_at);
    expect(undone.map(({ type }) => type)).toEqual(['assigned', 'resolved']);
  });

  test("leaves a colleague's later decision standing, but not for a mere note", async () => {
    const alerts = await raise(2);
    const mine = await change(alerts, { status: 'acknowledged' });
    await change([alerts[0]], { status: 'resolved' }, userOfSameClient());
    await change([alerts[1]], { note: 'Seen' }, userOfSameClient());
    expect((await undo(mine)).body.kept).toEqual([alerts[0].id]);
    expect(await statuses(alerts)).toEqual(['resolved', 'new']);
  });

  test('goes back one change at a time, and a repeat does nothing', async () => {
    const alerts = await raise(1);
    const first = await change(alerts, { status: 'acknowledged' });
    const second = await change(alerts, { status: 'resolved' });
    await undo(second);
    expect((await undo(second)).body).toEqual({ data: [], kept: [] });
    expect(await statuses(alerts)).toEqual(['acknowledged']);
    await undo(first);
    expect(await statuses(alerts)).toEqual(['new']);
  });

  test('is only for the author of the change', async () => {
    const alerts = await raise(1);
    const mine = await change(alerts, { status: 'resolved' });
    expect((await undo(mine, userOfSameClient())).status).toBe(404);
    expect(await statuses(alerts)).toEqual(['resolved']);
  });

  test('of resolving makes an alert pending again while its takedown is open', async () => {
    const alerts = await raise(1);
    const takedown = await takeDown(portal, { incidents: [alerts[0].id] });
    await undo(await change(alerts, { status: 'resolved' }));
    expect(await statuses(alerts)).toEqual(['pending']);
    await move(portal, takedown, 'Closed');
    expect(await statuses(alerts)).toEqual(['new']);
  });
});

test('unresolve returns each alert to acknowledged or new, as it was', async () => {
  const alerts = await raise(2);
  await change([alerts[0]], { status: 'acknowledged' });
  await change(alerts, { status: 'resolved', reason: 'not_affected' });
  await change(alerts, { unresolve: true });
  expect(await statuses(alerts)).toEqual(['acknowledged', 'new']);
  expect((await read(alerts[0])).client_state[0].reason).toBeNull();
});

test('a changed priority keeps the original, and null restores that', async () => {
  const [alert] = await raise(1);
  await change([alert], { priority: 'low' });
  await change([alert], { priority: 'Critical' });
  expect(await read(alert)).toMatchObject({ priority: 'critical', original_priority: 'medium' });
  await change([alert], { priority: null });
  expect(await read(alert)).toMatchObject({ priority: 'medium', original_priority: null });
});

test("a client's user can work an alert, but not change its priority", async () => {
  const user = userOfSameClient({ roles: ['ROLE_CLIENT_USER'] });
  const [{ id }] = await raise(1);
  expect((await bulk([{ id, status: 'acknowledged' }], user)).status).toBe(200);
  expect((await bulk([{ id, priority: 'low' }], user)).status).toBe(403);
});

test('resolving ends a snooze, and a resolved alert cannot be snoozed', async () => {
  const [alert] = await raise(1);
  await change([alert], { snoozed_until: '2999-01-01T10:00:00+01:00' });
  expect((await read(alert)).snoozed_until).toBe(LATER);
  await change([alert], { status: 'resolved' });
  expect((await read(alert)).snoozed_until).toBeNull();
  expect((await bulk([{ id: alert.id, snoozed_until: LATER }])).status).toBe(409);
});

test("notifications count a client's new alerts that are awake, and its unread tickets", async () => {
  const client = await portal.asNewClient('Southwind');
  const [snoozed, acknowledged, woken] = await raise(4, client);
  await change([snoozed], { snoozed_until: LATER }, client);
  await change([acknowledged], { status: 'acknowledged' }, client);
  await change([woken], { snoozed_until: '2001-01-01T09:00:00Z' }, client);
  const colleague = userOfSameClient({ ...client.principal, userId: 78 });
  await takeDown(colleague);

  expect(await client.get('notifications')).toMatchObject({
    counts: { alerts: 2, vulnerabilities: 0, takedowns: 1 },
    total: 3,
    wakes_at: LATER,
  });
  const left = await client.call('POST', 'notifications/read');
  expect(left).toMatchObject({ counts: { alerts: 2, takedowns: 0 }, total: 2 });
});

test('notifications leave out the areas whose module is missing', async () => {
  const basic = await portal.asNewClient('Eastwind', { modules: ['SERVICE_BASE'] });
  const { counts } = await basic.get('notifications');
  expect(Object.keys(counts)).toEqual(['alerts', 'takedowns', 'requests']);
});
