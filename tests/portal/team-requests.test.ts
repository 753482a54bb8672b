import { describe, expect, test } from 'vitest';
import { WAITING } from '#shared/request-status.ts';
import { ASKED, creditsOf, move, postForm } from '../support/requests.ts';
import { raiseAlert, takeDown, vendorAndClient } from '../support/requests.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

describe('on a team portal', () => {
  test('a requester answers and closes, and only an analyst does the work', async () => {
    const { analyst, user } = await vendorAndClient();
    const rfi = await user.call('POST', 'issue/rfis', ASKED);
    const approval = await user.send('PATCH', `issue/rfis/${rfi.id}`, { status: 'approved' });
    expect(approval.status).toBe(403);
    await move(analyst, rfi, 'approved', 'In Progress', 'Feedback');
    await move(user, rfi, 'In Progress');
    await move(analyst, rfi, 'Resolved');
    await move(user, rfi, 'Closed');
    expect(await analyst.total('issue/rfis', 'status:Closed clients.name:Northwind')).toBe(1);
  });

  test("an analyst's inbox can be narrowed to one client's open requests", async () => {
    const { analyst, user } = await vendorAndClient();
    await analyst.call('POST', 'issue/rfis', ASKED);
    await user.call('POST', 'issue/rfis', ASKED);
    await move(user, await user.call('POST', 'issue/rfis', ASKED), 'Rejected');
    const { aggregations } = await analyst.get('issue/rfis', { agg: 'clients.name(limit:1000)' });
    expect(aggregations['clients.name'][0]).toMatchObject({ name: 'Northwind', count: 2 });
    const open = 'clients.name:"Northwind" NOT status:(Resolved OR Rejected OR Closed)';
    expect(await analyst.total('issue/rfis', open)).toBe(1);
  });

  test('a reply makes a request unread for the requester', async () => {
    const { analyst, user } = await vendorAndClient();
    const unread = (portal: TestPortal) => portal.total('issue/support', 'user_state.read:false');
    const { id } = await user.call('POST', 'issue/support', ASKED);
    expect([await unread(user), await unread(analyst)]).toEqual([0, 1]);
    await analyst.call('PATCH', `issue/support/${id}`, { comment: 'We are on it.' });
    expect([await unread(user), await unread(analyst)]).toEqual([1, 0]);
    expect((await user.get('notifications')).counts.requests).toBe(1);
  });

  test("a request belongs to the client that it is sent as, or to its alert's", async () => {
    const { analyst, user } = await vendorAndClient();
    const { clientId } = user.principal;
    user.principal = { ...user.principal, roles: ['ROLE_CLIENT_ANALYST'] };
    const alert = await raiseAlert(user);
    await takeDown(analyst, { subclient_id: clientId });
    await takeDown(analyst, { ticket_id: alert.id });
    expect(await user.total('issue/takedowns')).toBe(2);
    const mixed = { ...ASKED, ticket_id: alert.id, clients: [{ id: 1 }] };
    expect((await analyst.send('POST', 'issue/takedowns', mixed)).status).toBe(400);
    expect((await user.send('POST', 'issue/rfis', { ...ASKED, clients: [1] })).status).toBe(403);
  });

  test('another client sees and changes nothing', async () => {
    const portal = await freshPortal();
    const alert = await raiseAlert(portal);
    const file = new File(['secret'], 'a.txt');
    const { body } = await postForm(portal, 'issue/takedowns', ASKED, [file]);
    const other = await portal.asNewClient('Other');
    const route = `issue/takedowns/${body.id}`;
    const replies = [
      await other.send('GET', route),
      await other.send('GET', `${route}/email`),
      await other.send('GET', `issue/attachments/${body.attachments[0].id}`),
      await other.send('PATCH', route, { comment: 'Hello' }),
      await other.send('POST', 'issue/takedowns', { ...ASKED, ticket_id: alert.id }),
      await postForm(other, `${route}/attachments`, null, [file]),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 404]);
    expect(await other.total('issue/takedowns')).toBe(0);
  });

  test('a request costs a credit, a rejection returns it, and support is free', async () => {
    const { analyst, user } = await vendorAndClient();
    await analyst.call('POST', 'admin/credits', { client_id: user.principal.clientId, amount: 1 });
    const rfi = await user.call('POST', 'issue/rfis', ASKED);
    expect((await user.send('POST', 'issue/takedowns', ASKED)).body.code).toBe('NoCredits');
    await user.call('POST', 'issue/support', ASKED);
    await move(analyst, rfi, 'approved', 'Rejected');
    expect(await creditsOf(user)).toBe(1);
    await move(user, await takeDown(user), 'Closed');
    expect(await creditsOf(user)).toBe(1);
  });

  test("a client's analyst carries out a takedown, but cannot refund begun work", async () => {
    const { analyst, user } = await vendorAndClient();
    user.principal = { ...user.principal, roles: ['ROLE_CLIENT_ANALYST'] };
    await analyst.call('POST', 'admin/credits', { client_id: user.principal.clientId, amount: 1 });
    await move(user, await takeDown(user), 'In Progress', WAITING, 'Rejected');
    expect(await creditsOf(user)).toBe(0);
  });
});
