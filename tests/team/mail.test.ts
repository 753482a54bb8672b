import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SESSION_COOKIE } from '#shared/api/auth.ts';
import { MailServer } from '../support/mail-server.ts';
import { PASSWORD, ServedPortal, type Visitor } from '../support/served-portal.ts';

const ADMIN = 'admin@portal.example';
const ANA = 'ana@larkfield.example';
const NEW_PASSWORD = 'Another-horse-8-battery';
const PERSON = { firstname: 'Ana', lastname: 'Lind', password: PASSWORD };

let mail: MailServer;
let portal: ServedPortal;
let admin: Visitor;
let anyone: Visitor;
let ana: Visitor;
let clientId: number;
const secrets = [PASSWORD, NEW_PASSWORD];

beforeAll(async () => {
  mail = await MailServer.start();
  portal = await ServedPortal.start(mail.serveSetup);
  await portal.addUser(ADMIN, 'ROLE_ADMIN', 'Portal');
  admin = await portal.signIn(ADMIN);
  anyone = portal.visitor();
  clientId = (await admin.call('POST', '/v0/admin/clients', { name: 'Larkfield' })).id;
});
afterAll(async () => {
  await portal.close();
  await mail.close();
});

function invite(email: string) {
  return admin.call('POST', '/v0/admin/users', {
    email,
    role: 'ROLE_CLIENT_USER',
    client_id: clientId,
  });
}

async function linkMailedTo(address: string) {
  const letter = await mail.nextTo(address);
  secrets.push(letter.token);
  return letter;
}

async function register(token: string, changes = {}) {
  const path = `/auth/token/complete_registration/${token}`;
  return (await anyone.send('PUT', path, { ...PERSON, ...changes })).status;
}

async function statusOf(path: string) {
  return (await anyone.send('GET', path)).status;
}

test('an invitation is mailed, opens the app at its page, and works once', async () => {
  expect(await invite(ANA)).toMatchObject({
    status: 'invited',
    invitation: { mailed: true, link: null },
  });
  const { link, token } = await linkMailedTo(ANA);
  expect(await (await fetch(link)).text()).toContain(
    `href="watchfloor://register?token=${token}&amp;portal=${encodeURIComponent(portal.url)}"`,
  );
  expect(await anyone.call('GET', `/auth/token/userinfo/${token}`)).toMatchObject({
    email: ANA,
    client: 'Larkfield',
    external_auth: false,
  });

  expect(await register(token, { password: 'no-capitals-or-digits' })).toBe(400);
  expect(await register(token, { email: 'eve@larkfield.example' })).toBe(400);
  expect(await Promise.all([register(token), register(token)])).toEqual(
    expect.arrayContaining([200, 403]),
  );
  ana = await portal.signIn(ANA);
  expect((await ana.call('POST', '/tokeninfo')).name).toBe('Ana Lind');
});

test('a link that the mail server refuses is given to the administrator, with the cause', async () => {
  expect((await invite('bounce@larkfield.example')).invitation).toMatchObject({
    mailed: false,
    link: expect.stringContaining(`${portal.url}/register?token=`),
    mail_error: expect.stringContaining('No such mailbox'),
  });
});

test('an administrator can check the mail server', async () => {
  expect((await admin.call('GET', '/v0/admin/mail')).server).toMatch(/^127\.0\.0\.1:\d+$/);
  await admin.call('POST', '/v0/admin/mail/test');
  expect((await mail.nextTo(ADMIN)).subject).toBe('Watchfloor test');
});

test("a requester is mailed once of another's reply, without its text, unless they opt out", async () => {
  const request = { name: 'Who is this?', description: 'Please look.' };
  const { id } = await ana.call('POST', '/v0/issue/support', request);
  const path = `/v0/issue/support/${id}`;
  const reply = () =>
    admin.send('PATCH', path, { comment: 'Confidential' }, { 'Idempotency-Key': 'k' });
  await ana.call('PATCH', path, { comment: 'Any news?' });
  await reply();
  await reply();
  const letter = await mail.nextTo(ANA);
  expect(letter.link).toBe(`${portal.url}/servicerequests/support/issue/${id}`);
  expect(letter.text).not.toMatch(/Confidential|Who is this/);

  await ana.call('PATCH', '/v0/account', { notifications: { email_on_reply: false } });
  await admin.call('PATCH', path, { comment: 'More' });
  // Stopping waits for every letter in hand.
  await portal.stop();
  await portal.start();
  expect(mail.letters).toEqual([]);
});

test('a reset is answered alike for anyone, works once, and ends every session', async () => {
  const forgot = (email: string) => anyone.send('POST', '/auth/forgot', { email });
  expect(await forgot('nobody@larkfield.example')).toEqual(await forgot(ANA));
  const { token } = await linkMailedTo(ANA);
  await forgot(ANA);
  const other = await linkMailedTo(ANA);
  expect(await anyone.call('GET', `/auth/recover/${token}`)).toEqual({ email: ANA });
  expect(await statusOf(`/auth/token/userinfo/${token}`)).toBe(404);

  await anyone.call('POST', '/auth/recover', { token, new_password: NEW_PASSWORD });
  expect(await statusOf(`/auth/recover/${token}`)).toBe(403);
  expect(await statusOf(`/auth/recover/${other.token}`)).toBe(404);
  expect((await ana.send('POST', '/tokeninfo')).status).toBe(401);
  await portal.signIn(ANA, NEW_PASSWORD);
});

test('a reset link lasts an hour, and nobody can flood a mailbox with them', async () => {
  await anyone.call('POST', '/auth/forgot', { email: ANA });
  const { token } = await linkMailedTo(ANA);
  portal.ageTokens(60);
  expect(await statusOf(`/auth/recover/${token}`)).toBe(401);
  expect((await anyone.send('POST', '/auth/forgot', { email: ANA })).status).toBe(429);
});

test('a new invitation ends the old one, and lasts a week', async () => {
  const { id, email } = await invite('ben@larkfield.example');
  const first = await linkMailedTo(email);
  await admin.call('POST', `/v0/admin/users/${id}/invitation`);
  const second = await linkMailedTo(email);
  expect(await register(first.token)).toBe(404);
  portal.ageTokens(7 * 24 * 60);
  expect(await register(second.token)).toBe(401);
});

test('neither the log nor the database holds a password, a token or a cookie', async () => {
  await anyone.send('GET', `/no/such/route/${secrets.at(-1)}?token=${secrets.at(-1)}`);
  await anyone.send('POST', '/login', { username: NEW_PASSWORD, password: PASSWORD });
  await portal.stop();
  const kept = (portal.log + readFileSync(portal.databaseFile, 'latin1')).toLowerCase();
  const all = [...secrets, admin.cookies.get(SESSION_COOKIE) ?? '', 'p@ss', 'p%40ss'];
  expect(all.filter((secret) => kept.includes(secret.toLowerCase()))).toEqual([]);
  expect(portal.log).toContain('"route":"/api/auth/recover/{token}"');
  expect(mail.letters).toEqual([]);
});
