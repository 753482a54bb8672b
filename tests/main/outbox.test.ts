import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ApiError } from '#shared/api-error.ts';
import { OfflineDesk } from '../support/offline-desk.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';

/** Ada at her desktop, her colleague Bo on the portal itself, and some alerts that both see. */
async function team(alertCount = 1, key?: null) {
  const ada = await (await freshPortal()).asNewClient('Ada');
  const bo = new TestPortal(ada.portal, ada.database, { ...ada.principal, userId: 99, name: 'Bo' });
  const ids: number[] = [];
  for (let number = 0; number < alertCount; number++) {
    ids.push((await bo.call('POST', ALERTS, { name: `Alert ${number}` })).id);
  }
  const desk = await OfflineDesk.signIn(ada, key);
  const history = async (id = ids[0]) => {
    const { activities } = (await bo.get(`${ALERTS}/${id}`)).client_state[0];
    return activities.slice(1).map(({ author, type }) => `${author} ${type}`);
  };
  return { ada, bo, desk, ids, alert: `${ALERTS}/${ids[0]}`, history };
}

function takedownOf(alertId: number, evidence = 'proof') {
  const form = new FormData();
  const request = { subject: 'takedown', description: 'Phishing', incidents: [alertId] };
  form.append('request', JSON.stringify(request));
  form.append('files', new File([evidence], 'evidence.txt'));
  return form;
}

test('a change made offline shows at once, survives a restart, and is applied once', async () => {
  const { desk, alert, history } = await team();
  await desk.cut();
  await desk.call('PATCH', alert, { status: 'acknowledged', note: 'Looking into it' });
  await desk.restart();

  expect((await desk.get(alert)).status).toBe('acknowledged');
  expect((await desk.get('queue')).counts).toMatchObject({ new: 0, acknowledged: 1 });
  expect(await desk.outbox()).toMatchObject([
    {
      state: 'waiting',
      summary: 'Acknowledge, Add note',
      text: 'Looking into it',
      tickets: [{ name: 'Alert 0' }],
    },
  ]);
  expect(await history()).toEqual([]);

  await desk.mend();
  expect(await desk.outbox()).toEqual([]);
  expect((await history()).toSorted()).toEqual(['Ada acknowledged', 'Ada note']);
});

test.for(['online', 'in the outbox'])(
  'a change %s whose reply is lost is applied once',
  async (where) => {
    const { desk, alert, history } = await team();
    let replies = 0;
    desk.line = async ({ method }, deliver) => {
      const response = await deliver();
      if (method !== 'PATCH' || replies++ > 0) return response;
      throw new ApiError('PortalUnavailable', 'The connection was lost.');
    };
    if (where !== 'online') await desk.cut();
    await desk.call('PATCH', alert, { note: 'Only once' });
    await desk.mend();
    await desk.mend();

    expect(replies).toBe(2);
    expect(await desk.outbox()).toEqual([]);
    expect(await history()).toEqual(['Ada note']);
  },
);

test("a page that is not the portal's own is not taken for its answer", async () => {
  const { desk, alert, history } = await team();
  await desk.cut();
  await desk.call('PATCH', alert, { note: 'From the hotel' });
  desk.line = async () => new Response('<h1>Accept our terms</h1>');
  await desk.mend();
  expect(await desk.outbox()).toMatchObject([{ state: 'waiting' }]);

  desk.line = (_request, deliver) => deliver();
  await desk.sync();
  expect(await history()).toEqual(['Ada note']);
});

test.for([403, 413])(
  'a change that a proxy refuses with its own %i page says so, and holds up no other',
  async (status) => {
    const { ada, desk, ids, history } = await team(2);
    await desk.cut();
    await desk.call('POST', 'issue/takedowns', takedownOf(ids[0]));
    await desk.call('PATCH', `${ALERTS}/${ids[1]}`, { note: 'Next in line' });
    desk.line = async ({ url }, deliver) =>
      url.includes('takedowns') ? new Response('<h1>Blocked</h1>', { status }) : deliver();
    await desk.mend();

    const outbox = await desk.outbox();
    expect(outbox).toMatchObject([{ state: 'refused', problem: expect.stringContaining('proxy') }]);
    expect(await history(ids[1])).toEqual(['Ada note']);

    desk.line = (_request, deliver) => deliver();
    await desk.account.decide({ ids: [outbox[0].id], choice: 'send' });
    await desk.account.idle();
    expect(await ada.total('issue/takedowns')).toBe(1);
  },
);

test('changes go on waiting while a proxy lets nothing through', async () => {
  const { desk, alert } = await team();
  await desk.cut();
  await desk.call('PATCH', alert, { note: 'Off the VPN' });
  desk.line = async () => new Response('<h1>Forbidden</h1>', { status: 403 });
  await desk.mend();
  expect(await desk.outbox()).toMatchObject([{ state: 'waiting' }]);
});

test("a bulk change that has arrived is not doubled by a proxy's refusal of its repeat", async () => {
  const { desk, ids, history } = await team(2);
  let tries = 0;
  desk.line = async ({ method }, deliver) => {
    if (method !== 'PATCH' || ++tries > 2) return deliver();
    if (tries === 2) return Response.json({ blocked: true }, { status: 400 });
    await deliver();
    throw new ApiError('PortalUnavailable', 'The connection was lost.');
  };
  const notes = ids.map((id) => ({ id, note: 'Only once' }));
  await desk.call('PATCH', `${ALERTS}/bulk`, notes);
  await desk.mend();
  await desk.account.decide({ ids: (await desk.outbox()).map(({ id }) => id), choice: 'send' });
  await desk.account.idle();
  expect(await history()).toEqual(['Ada note']);
});

test('a change that is still waiting for a silent portal when the app quits is kept', async () => {
  const { desk, alert, history } = await team();
  const sent = Promise.withResolvers<void>();
  desk.line = () => {
    sent.resolve();
    return new Promise(() => {});
  };
  const saving = desk.send('PATCH', alert, { note: 'Last thing' });
  await sent.promise;
  await desk.restart();
  expect((await saving).status).toBe(200);

  desk.line = (_request, deliver) => deliver();
  await desk.sync();
  expect(await history()).toEqual(['Ada note']);
});

test("a colleague's change holds mine, and what follows it, until I choose", async () => {
  const { bo, desk, ids, alert, history } = await team(2);
  await desk.cut();
  await desk.call('PATCH', alert, { status: 'acknowledged', if_status: ['new'] });
  await desk.call('PATCH', alert, { note: 'Second thoughts' });
  await desk.call('PATCH', `${ALERTS}/${ids[1]}`, { status: 'acknowledged' });
  await bo.call('PATCH', alert, { status: 'resolved' });
  await desk.mend();

  const outbox = await desk.outbox();
  expect(outbox).toMatchObject([
    { state: 'clashed', problem: 'Bo changed this in the meantime.' },
    { state: 'held' },
  ]);
  expect(await history(ids[1])).toEqual(['Ada acknowledged']);
  expect((await desk.get(alert)).status).toBe('resolved');

  await desk.account.decide({ ids: [outbox[0].id], choice: 'send' });
  await desk.account.idle();
  expect(await desk.outbox()).toEqual([]);
  expect(await history()).toEqual(['Bo resolved', 'Ada new', 'Ada acknowledged', 'Ada note']);
});

test('a discarded change leaves no trace, here or on the portal', async () => {
  const { desk, alert, history } = await team();
  await desk.cut();
  await desk.call('PATCH', alert, { status: 'resolved' });
  await desk.call('POST', ALERTS, { name: 'A mistake' });
  await desk.account.decide({ ids: (await desk.outbox()).map(({ id }) => id), choice: 'discard' });
  await desk.mend();
  await desk.cut();

  expect(await history()).toEqual([]);
  expect((await desk.get(`${ALERTS}/`)).data).toMatchObject([{ name: 'Alert 0', status: 'new' }]);
});

test('a bulk change is applied to every alert but those that a colleague changed', async () => {
  const { ada, bo, desk, ids } = await team(7);
  await desk.cut();
  const state = [{ client_id: ada.principal.clientId, status: 'acknowledged' }];
  await desk.call(
    'PATCH',
    `${ALERTS}/bulk`,
    ids.map((id) => ({ id, client_state: state })),
  );
  await bo.call('PATCH', `${ALERTS}/${ids[4]}`, { status: 'resolved' });
  await desk.mend();

  expect(await bo.total(ALERTS, 'status:acknowledged')).toBe(6);
  expect(await desk.outbox()).toMatchObject([
    { state: 'clashed', summary: 'Acknowledge', tickets: [{ id: ids[4] }] },
  ]);

  await desk.account.decide({ ids: [(await desk.outbox())[0].id], choice: 'send' });
  await desk.account.idle();
  expect(await bo.total(ALERTS, 'status:acknowledged')).toBe(7);
});

test('tickets made offline get their real numbers, and their files stay as they were', async () => {
  const { bo, desk } = await team(0);
  await desk.cut();
  const made = await desk.call('POST', ALERTS, { name: 'Seen on the train' });
  const takedown = await desk.call(
    'POST',
    'issue/takedowns/',
    takedownOf(made.id, `id ${made.id}`),
  );
  await desk.call('PATCH', `issue/takedowns/${takedown.id}`, { comment: 'Urgent' });
  expect((await desk.get(`${ALERTS}/${made.id}`)).status).toBe('pending');
  expect((await desk.outbox()).map(({ summary }) => summary)).toEqual([
    'Create alert',
    'Request takedown',
    'Comment',
  ]);
  await desk.mend();

  const alert = await bo.only(ALERTS);
  const sent = await bo.only('issue/takedowns');
  expect(alert).toMatchObject({ name: 'Seen on the train', status: 'pending' });
  expect(sent.incidents).toMatchObject([{ id: alert.id }]);
  expect(sent.activities.at(-1)).toMatchObject({ type: 'comment', detail: 'Urgent' });
  expect(sent.attachments[0].sha256).toBe(takedown.attachments[0].sha256);
  // A window may still be showing the ticket by its offline number.
  expect((await desk.get(`${ALERTS}/${made.id}`)).id).toBe(alert.id);
  await desk.cut();
  expect((await desk.get(`${ALERTS}/`)).data).toMatchObject([{ id: alert.id }]);
  expect((await desk.get(`${ALERTS}/${made.id}`)).id).toBe(alert.id);
});

test('an undo made offline follows its change', async () => {
  const { bo, desk, alert } = await team();
  await desk.cut();
  await desk.call('PATCH', alert, { status: 'resolved', change_id: 'offline-slip' });
  await desk.call('POST', `${ALERTS}/undo`, { change_id: 'offline-slip' });
  await desk.mend();
  expect(await desk.outbox()).toEqual([]);
  expect((await bo.get(alert)).status).toBe('new');
});

test('a refused change keeps its words and its reason, and can be tried again', async () => {
  const { ada, bo, desk, ids } = await team();
  const admin = new TestPortal(ada.portal, ada.database);
  const grant = (amount: number) =>
    admin.call('POST', 'admin/credits', { client_id: ada.principal.clientId, amount });
  await grant(1);
  await desk.cut();
  await desk.call('POST', 'issue/takedowns/', takedownOf(ids[0]));
  await grant(-1);
  await desk.mend();

  const [refused] = await desk.outbox();
  expect(refused).toMatchObject({ state: 'refused', text: 'Phishing', problem: /credit/ });
  await grant(5);
  await desk.account.decide({ ids: [refused.id], choice: 'send' });
  await desk.account.idle();
  expect(await bo.total('issue/takedowns')).toBe(1);
});

test("the portal's own rules refuse a bad change at once, and nothing is queued", async () => {
  const { desk, alert } = await team();
  await desk.cut();
  expect((await desk.send('PATCH', alert, { status: 'lost' })).status).toBe(400);
  expect((await desk.send('PATCH', `${ALERTS}/777`, { status: 'new' })).body.code).toBe('Offline');
  expect((await desk.send('PUT', 'profile', {})).body.message).toContain('needs the portal');
  expect(await desk.outbox()).toEqual([]);
});

test('a draft is kept offline, and never waits in the outbox', async () => {
  const { desk } = await team();
  await desk.cut();
  await desk.call('PUT', 'drafts/request', { content: { description: 'Half a thought' } });
  await desk.restart();
  expect(JSON.stringify(await desk.get('drafts/request'))).toContain('Half a thought');
  expect(await desk.outbox()).toEqual([]);
});

test('with no keychain the analyst is asked once, and nothing is written to disk', async () => {
  const { desk, alert, history } = await team(1, null);
  desk.consents = [false, true];
  await desk.cut();
  expect((await desk.send('PATCH', alert, { note: 'Declined' })).body.code).toBe('Offline');
  await desk.call('PATCH', alert, { note: 'Accepted' });
  await desk.call('PATCH', alert, { status: 'acknowledged' });
  expect(readdirSync(desk.folder)).toEqual([]);

  await desk.mend();
  expect(await history()).toEqual(['Ada note', 'Ada acknowledged']);
});

test("one account's outbox is never sent as another, and waits for its owner", async () => {
  const { ada, bo, desk, alert, history } = await team();
  await desk.cut();
  await desk.call('PATCH', alert, { note: 'Mine' });
  await desk.restart();
  desk.isLineUp = true;

  await desk.signInAs(bo);
  expect([await desk.outbox(), await history()]).toEqual([[], []]);
  await desk.signInAs(ada);
  expect(await history()).toEqual(['Ada note']);
});

test('files that cannot be read are set aside, and the work goes on', async () => {
  const { ada, desk, alert } = await team();
  await desk.layer.close();
  const [account] = readdirSync(path.join(desk.folder, 'accounts'));
  const folder = path.join(desk.folder, 'accounts', account, String(ada.principal.clientId));
  for (const name of ['outbox.db', 'cache.db', 'copy.db']) {
    writeFileSync(path.join(folder, name), 'damage'.repeat(1000));
  }
  await desk.restart();
  await desk.sync();
  await desk.cut();

  expect((await desk.get(alert)).name).toBe('Alert 0');
  const [, keptAs] = /It is kept as (.+)\.$/.exec(desk.problems[0]) ?? [];
  expect(existsSync(keptAs)).toBe(true);
});
