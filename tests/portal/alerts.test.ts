import { expect, test } from 'vitest';
import { freshPortal } from '../support/test-portal.ts';

async function portalWithAlert() {
  const portal = await freshPortal();
  const input = {
    name: 'False sign-in page',
    description: '',
    priority: 'High',
    iocs: 'hxxps://a[.]example/in\r\n\rb.example\n',
  };
  const alert = await portal.call('POST', 'issue/incidents/', input);
  return { portal, alert, path: `issue/incidents/${alert.id}` };
}

test('a manual alert keeps real indicators, one a line', async () => {
  const { alert } = await portalWithAlert();
  expect(alert).toMatchObject({
    status: 'new',
    priority: 'high',
    iocs: 'https://a.example/in\nb.example',
    version: 1,
  });
});

test('each decision joins the history, and a repeat leaves no trace', async () => {
  const { portal, path } = await portalWithAlert();
  await portal.call('PATCH', path, { status: 'Acknowledged', assignee: 'Night shift' });
  await portal.call('PATCH', path, { status: 'acknowledged' });
  const alert = await portal.call('PATCH', path, {
    status: 'resolved',
    reason: 'handled',
    note: 'Blocked.',
  });
  expect(alert).toMatchObject({
    version: 3,
    status: 'resolved',
    client_state: [{ assignee: 'Night shift', reason: 'handled' }],
  });
  expect(alert.client_state[0].activities.map(({ type }) => type)).toEqual([
    'created',
    'assigned',
    'acknowledged',
    'note',
    'resolved',
  ]);
  expect(await portal.total('issue/incidents', 'client_state.activities.type:note')).toBe(1);
});

test('a transition that the spec does not offer is refused', async () => {
  const { portal, path } = await portalWithAlert();
  expect((await portal.send('PATCH', path, { status: 'pending' })).status).toBe(400);
  await portal.call('PATCH', path, { status: 'resolved' });
  expect(await portal.send('PATCH', path, { status: 'acknowledged' })).toMatchObject({
    status: 409,
    body: { code: 'Conflict' },
  });
  expect((await portal.call('PATCH', path, { status: 'new' })).status).toBe('new');
});

test('If-Match refuses a change to an alert that has moved on', async () => {
  const { portal, path } = await portalWithAlert();
  expect(
    (await portal.send('PATCH', path, { status: 'acknowledged' }, { 'If-Match': '"1"' })).status,
  ).toBe(200);
  expect(
    (await portal.send('PATCH', path, { status: 'resolved' }, { 'If-Match': '1' })).status,
  ).toBe(412);
  expect((await portal.get(path)).status).toBe('acknowledged');
});

test('a write with an Idempotency-Key is applied once', async () => {
  const { portal, path } = await portalWithAlert();
  const addNote = (note: string) =>
    portal.send('PATCH', path, { note }, { 'Idempotency-Key': 'one' });
  expect(await addNote('Seen')).toEqual(await addNote('Seen'));
  expect((await portal.get(path)).version).toBe(2);
  expect((await addNote('Something else')).status).toBe(409);
});

test('a change is in the log, and a refused one is not', async () => {
  const { portal, alert, path } = await portalWithAlert();
  const { latest } = await portal.get('changes');
  await portal.send('PATCH', path, { status: 'resolved' }, { 'If-Match': '9' });
  await portal.call('PATCH', path, { status: 'resolved' });
  expect((await portal.get('changes', { since: latest })).data).toMatchObject([
    { collection: 'incidents', id: alert.id, action: 'saved' },
  ]);
});

test('a body that is not JSON, an unknown route and a wrong method each say so', async () => {
  const { portal, path } = await portalWithAlert();
  const broken = await portal.fetch(path, { method: 'PATCH', body: '{status' });
  expect(await broken.json()).toEqual({
    code: 'BadRequest',
    message: "The request's body is not valid JSON.",
    details: null,
  });
  expect((await portal.send('GET', 'nothing')).status).toBe(404);
  expect((await portal.send('DELETE', path)).status).toBe(405);
});
