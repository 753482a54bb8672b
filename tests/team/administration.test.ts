import { afterAll, beforeAll, expect, test } from 'vitest';
import { UNCHANGED_SINCE } from '#shared/api/sync.ts';
import { ServedPortal, type Visitor } from '../support/served-portal.ts';

const ADMIN = 'admin@portal.example';
const ANA = 'ana@larkfield.example';
const MAX = 'max@provider.example';
const ALERTS = '/v0/issue/incidents';

let portal: ServedPortal;
let admin: Visitor;
let ana: Visitor;
let max: Visitor;
const ids = { admin: 0, ana: 0, larkfield: 0, provider: 0 };

beforeAll(async () => {
  portal = await ServedPortal.start();
  const users = await Promise.all([
    portal.addUser(ADMIN, 'ROLE_ADMIN', 'Portal'),
    portal.addUser(ANA, 'ROLE_CLIENT_ANALYST', 'Larkfield'),
    portal.addUser(MAX, 'ROLE_CLIENT_ANALYST', 'Provider'),
  ]);
  [ids.admin, ids.ana] = users.map(({ id }) => id);
  [, ids.larkfield, ids.provider] = users.map(({ client }) => client.id);
  [admin, ana, max] = await Promise.all(users.map(({ email }) => portal.signIn(email)));
});
afterAll(() => portal.close());

const changeAna = (change: object) => admin.call('PATCH', `/v0/admin/users/${ids.ana}`, change);
const changeClient = (id: number, change: object) =>
  admin.send('PATCH', `/v0/admin/clients/${id}`, change);

test('a change of role or modules holds at once, and is in the change log', async () => {
  const { latest } = await ana.call('GET', '/v0/changes');
  await changeAna({ role: 'ROLE_CLIENT_USER' });
  expect((await ana.send('POST', ALERTS, { name: 'Phish' })).status).toBe(403);
  expect((await ana.send('PUT', '/v0/profile', { names: [] })).status).toBe(403);
  const { data } = await ana.call('GET', `/v0/changes?since=${latest}`);
  expect(data).toMatchObject([{ collection: 'account' }]);
  await changeAna({ role: 'ROLE_CLIENT_ANALYST' });
  expect((await ana.send('POST', ALERTS, { name: 'Phish' })).status).toBe(201);

  await changeClient(ids.larkfield, { modules: ['SERVICE_BASE'] });
  expect(await ana.send('GET', '/v0/signals')).toMatchObject({
    status: 402,
    body: { message: 'A premium subscription is needed' },
  });
});

test("a provider acts for its sub-client, who sees nothing of the provider's", async () => {
  await max.call('POST', ALERTS, { name: "The provider's own" });
  expect((await max.call('GET', ALERTS)).total).toBe(1);
  await changeClient(ids.larkfield, { parent_id: ids.provider });
  expect([(await max.call('GET', ALERTS)).total, (await ana.call('GET', ALERTS)).total]).toEqual([
    2, 1,
  ]);
  expect((await max.call('POST', '/tokeninfo')).subclients).toEqual([
    { id: ids.larkfield, name: 'Larkfield' },
  ]);
  expect((await ana.call('POST', '/tokeninfo')).is_subclient).toBe(true);
  expect((await ana.call('GET', '/v0/colleagues')).data).toEqual([{ id: ids.ana, name: ANA }]);

  await max.call('POST', '/v0/issue/rfis', {
    name: 'Who?',
    description: 'For them',
    subclient_id: ids.larkfield,
  });
  for (const reader of [ana, admin]) {
    expect((await reader.call('GET', '/v0/issue/rfis')).data).toMatchObject([
      { clients: [{ name: 'Larkfield' }] },
    ]);
  }
  expect((await changeClient(ids.provider, { parent_id: ids.larkfield })).status).toBe(409);
});

test("each user's Idempotency-Keys are their own", async () => {
  const raise = async (user: Visitor) =>
    (await user.send('POST', ALERTS, { name: 'Once' }, { 'Idempotency-Key': 'same' })).body.id;
  const first = await raise(ana);
  expect(await raise(ana)).toBe(first);
  expect(await raise(max)).toBeGreaterThan(first);
});

test('a write is refused, naming the colleague, if they changed the ticket since', async () => {
  const alert = `${ALERTS}/${(await ana.call('POST', ALERTS, { name: 'Shared' })).id}`;
  const since = { [UNCHANGED_SINCE]: String((await ana.call('GET', '/v0/changes')).latest) };
  await max.call('PATCH', alert, { status: 'acknowledged' });
  expect(await ana.send('PATCH', alert, { status: 'resolved' }, since)).toMatchObject({
    status: 412,
    body: { details: { authors: [MAX] } },
  });
  expect((await ana.call('GET', alert)).status).toBe('acknowledged');
});

test("a service user's API token works until it is revoked, and is shown once", async () => {
  const service = {
    email: 'siem@larkfield.example',
    role: 'ROLE_CLIENT_SERVICE',
    client_id: ids.larkfield,
  };
  const { id, ...added } = await admin.call('POST', '/v0/admin/users', service);
  expect(added).toMatchObject({ status: 'active', invitation: null });
  const tokens = `/v0/admin/users/${id}/tokens`;
  const issued = await admin.call('POST', tokens, { name: 'SIEM' });
  const script = portal.visitor({ Authorization: `Bearer ${issued.token}` });
  expect((await script.call('GET', ALERTS)).total).toBe((await ana.call('GET', ALERTS)).total);
  expect(JSON.stringify(await admin.call('GET', tokens))).not.toContain(issued.token);

  await admin.call('DELETE', `/v0/admin/tokens/${issued.id}`);
  expect((await script.send('GET', ALERTS)).status).toBe(401);
  expect(
    (await admin.send('POST', `/v0/admin/users/${ids.ana}/tokens`, { name: 'No' })).status,
  ).toBe(409);
});

test('moving a user to another client ends their sessions and API tokens', async () => {
  const person = await portal.addUser('mo@larkfield.example', 'ROLE_CLIENT_USER', 'Larkfield');
  const robot = await admin.call('POST', '/v0/admin/users', {
    email: 'soar@larkfield.example',
    role: 'ROLE_CLIENT_SERVICE',
    client_id: ids.larkfield,
  });
  const { token } = await admin.call('POST', `/v0/admin/users/${robot.id}/tokens`, { name: 'A' });
  const callers = [
    await portal.signIn(person.email),
    portal.visitor({ Authorization: `Bearer ${token}` }),
  ];
  const statusesIn = async (clientId: number) => {
    for (const { id } of [person, robot]) {
      await admin.call('PATCH', `/v0/admin/users/${id}`, { client_id: clientId });
    }
    return Promise.all(callers.map(async (caller) => (await caller.send('GET', ALERTS)).status));
  };
  expect(await statusesIn(ids.larkfield)).toEqual([200, 200]);
  expect(await statusesIn(ids.provider)).toEqual([401, 401]);
});

test('settings that are left out are kept, and the banner shows before sign-in', async () => {
  await admin.call('PATCH', '/v0/admin/settings', { banner: 'Staging' });
  expect(await admin.call('PATCH', '/v0/admin/settings', { low_credits: 2 })).toMatchObject({
    banner: 'Staging',
    low_credits: 2,
  });
  expect((await portal.visitor().call('GET', '/auth/login/precheck-info')).banner).toBe('Staging');
});

test('with no mail server, an administrator or the owner copies the reset link', async () => {
  const reset = `/v0/admin/users/${ids.ana}/reset`;
  const byOwner = JSON.parse((await portal.run(['api', 'POST', reset])).stdout);
  for (const { link } of [await admin.call('POST', reset), byOwner]) {
    const token = link.replace(`${portal.url}/resetpassword?token=`, '');
    expect(await portal.visitor().call('GET', `/auth/recover/${token}`)).toEqual({ email: ANA });
  }
});

test('an administrator cannot lock themselves out, or repeat a name', async () => {
  for (const change of [{ disabled: true }, { role: 'ROLE_ANALYST' }]) {
    expect((await admin.send('PATCH', `/v0/admin/users/${ids.admin}`, change)).status).toBe(409);
  }
  expect((await changeClient(ids.provider, { name: 'LARKFIELD' })).status).toBe(409);
});

test('the audit log says who did what to whom, and from where', async () => {
  await admin.call('POST', '/v0/admin/credits', { client_id: ids.larkfield, amount: 5 });
  await ana.call('POST', '/v0/exports', { path: 'issue/incidents', format: 'csv', filter: '' });
  await changeAna({ role: 'ROLE_CLIENT_USER' });
  const query = `client_id=${ids.larkfield}&length=3`;
  expect((await admin.call('GET', `/v0/admin/audit?${query}`)).data).toMatchObject([
    {
      action: 'user_changed',
      actor: ADMIN,
      subject: ANA,
      detail: 'role: ROLE_CLIENT_ANALYST → ROLE_CLIENT_USER',
    },
    { action: 'exported', actor: ANA, subject: 'issue/incidents', address: '127.0.0.1' },
    { action: 'credits_granted', subject: 'Larkfield', detail: '5' },
  ]);
  expect((await admin.call('GET', '/v0/admin/audit?q=MAX@&action=signed_in')).total).toBe(1);
});

test("the audit log names a client's parent, the modules that changed and a grant's reason", async () => {
  const details = { name: 'Shop', modules: ['SERVICE_BASE', 'SERVICE_PREMIUM'] };
  const { id } = await admin.call('POST', '/v0/admin/clients', details);
  await changeClient(id, { parent_id: ids.provider, modules: ['SERVICE_BASE', 'MODULE_VULN'] });
  await admin.call('POST', '/v0/admin/credits', { client_id: id, amount: 5, note: 'Trial' });
  expect((await admin.call('GET', `/v0/admin/audit?client_id=${id}&length=2`)).data).toMatchObject([
    { detail: '5: Trial' },
    { detail: 'modules: +MODULE_VULN, -SERVICE_PREMIUM; parent: null → Provider' },
  ]);
});

test('a disabled user is out at once, and enabling them revives no session', async () => {
  await changeAna({ disabled: true });
  expect((await ana.send('GET', ALERTS)).status).toBe(401);
  await expect(portal.signIn(ANA)).rejects.toThrow('Incorrect username or password.');
  await changeAna({ disabled: false });
  expect((await ana.send('GET', ALERTS)).status).toBe(401);
  expect((await admin.call('GET', '/v0/admin/users?q=ana@')).data).toMatchObject([
    { status: 'active' },
  ]);
});
