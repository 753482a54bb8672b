import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { sendSampleRequests } from '../../src/main/sample-requests.ts';
import { projectRoot } from '../support/real-data.ts';
import { ASKED, creditsOf, move, postForm, raiseAlert } from '../support/requests.ts';
import { statusOf, takeDown, vendorAndClient } from '../support/requests.ts';
import { freshPortal } from '../support/test-portal.ts';

test('a client that was never granted credits is not metered', async () => {
  const portal = await freshPortal();
  await move(portal, await takeDown(portal), 'Rejected');
  expect((await portal.get('credits')).total).toBe(0);
});

test('the ledger holds each grant, debit and refund, with a running balance', async () => {
  const portal = await freshPortal();
  await portal.call('POST', 'admin/credits', { amount: 2 });
  const rfi = await portal.call('POST', 'issue/rfis', ASKED);
  await move(portal, rfi, 'Rejected', 'Rejected');
  expect((await portal.get('credits')).data).toMatchObject([
    { kind: 'refund', amount: 1, balance: 2, ticket_id: rfi.id },
    { kind: 'debit', amount: -1, balance: 1, ticket_id: rfi.id },
    { kind: 'grant', amount: 2, balance: 2 },
  ]);
});

test('a request from before metering began earns no refund', async () => {
  const portal = await freshPortal();
  const takedown = await takeDown(portal);
  await portal.call('POST', 'admin/credits', { amount: 1 });
  await move(portal, takedown, 'Rejected');
  expect(await creditsOf(portal)).toBe(1);
});

test('of two requests for the last credit, one is refused and leaves nothing behind', async () => {
  const portal = await freshPortal();
  await portal.call('POST', 'admin/credits', { amount: 1 });
  const alerts = [await raiseAlert(portal), await raiseAlert(portal)];
  const replies = await Promise.all(
    alerts.map(({ id }) =>
      postForm(portal, 'issue/takedowns', { ...ASKED, ticket_id: id }, [new File(['x'], 'a.png')]),
    ),
  );
  expect(replies.filter(({ status }) => status !== 201)).toMatchObject([
    { status: 409, body: { code: 'NoCredits', message: expect.stringContaining('no credits') } },
  ]);
  const statuses = await Promise.all(alerts.map((alert) => statusOf(portal, alert)));
  expect(statuses).toEqual(expect.arrayContaining(['new', 'pending']));
  expect([await portal.total('issue/takedowns'), await creditsOf(portal)]).toEqual([1, 0]);
});

test('a requester can withdraw at any time, and is refunded only before work begins', async () => {
  const { analyst, user } = await vendorAndClient();
  await analyst.call('POST', 'admin/credits', { client_id: user.principal.clientId, amount: 2 });
  const begun = await user.call('POST', 'issue/rfis', ASKED);
  await move(analyst, begun, 'approved', 'In Progress');
  await move(user, begun, 'Rejected');
  await move(user, await user.call('POST', 'issue/rfis', ASKED), 'Rejected');
  expect(await creditsOf(user)).toBe(1);
});

test('only an administrator grants credits, and cannot take back more than are left', async () => {
  const { analyst, user } = await vendorAndClient();
  await analyst.call('POST', 'admin/credits', { amount: 1 });
  expect((await analyst.send('POST', 'admin/credits', { amount: -2 })).status).toBe(409);
  expect((await user.send('POST', 'admin/credits', { amount: 9 })).status).toBe(403);
  expect((await user.send('GET', 'credits?client_id=1')).status).toBe(404);
});

test("the sample's requests go through the routes, once, and are paid for", async () => {
  const portal = await freshPortal();
  const file = path.join(projectRoot, 'resources/sample/requests.json');
  const send = async (route: string, init?: RequestInit) => {
    const response = await portal.fetch(route.replace('/v0/', ''), init);
    expect(response.ok).toBe(true);
    return response.json();
  };
  await sendSampleRequests(send, JSON.parse(readFileSync(file, 'utf8')));
  await sendSampleRequests(send, JSON.parse(readFileSync(file, 'utf8')));
  expect(await portal.total('issue/takedowns')).toBe(2);
  expect(await creditsOf(portal)).toBe(8);
});
