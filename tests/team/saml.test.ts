import { hash } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { IdentityProvider, postAnswer } from '../support/identity-provider.ts';
import { PASSWORD, ServedPortal, type Visitor } from '../support/served-portal.ts';

const ADMIN = 'admin@portal.example';
const ANA = 'ana@larkfield.example';
const VERIFIER = 'the-verifier-that-only-the-app-holds';

let portal: ServedPortal;
let admin: Visitor;
let byPassword: Visitor;
let provider: IdentityProvider;
let stranger: IdentityProvider;
let client: string;

beforeAll(async () => {
  [portal, provider, stranger] = await Promise.all([
    ServedPortal.start(),
    IdentityProvider.create(),
    IdentityProvider.create(),
  ]);
  const [ana] = await Promise.all([
    portal.addUser(ANA, 'ROLE_CLIENT_USER', 'Larkfield'),
    portal.addUser(ADMIN, 'ROLE_ADMIN', 'Portal'),
  ]);
  [admin, byPassword] = await Promise.all([portal.signIn(ADMIN), portal.signIn(ANA)]);
  client = `/v0/admin/clients/${ana.client.id}`;
  await admin.call('PATCH', client, { saml: provider.settings });
});
afterAll(() => portal.close());

async function start(username = ANA): Promise<string> {
  const request = { username, challenge: hash('sha256', VERIFIER, 'base64url') };
  return (await portal.visitor().call('POST', '/auth/saml/start', request)).redirect_url;
}

async function redeem(code: unknown, verifier?: string, visitor = portal.visitor()) {
  return (await visitor.send('POST', '/auth/saml/redeem', { code, verifier })).status;
}

test.each(['Assertion', 'Response'] as const)(
  'a signed %s gives a code that only the verifier redeems, once',
  async (signs) => {
    const { code, link, cookies } = await postAnswer(
      provider.answer(await start(), ANA, { signs }),
    );
    expect(link).toBe(`watchfloor://saml?code=${code}&portal=${encodeURIComponent(portal.url)}`);
    expect(cookies).toEqual([]);

    const app = portal.visitor();
    expect([await redeem(code), await redeem(code, 'a guess')]).toEqual([403, 403]);
    expect(await redeem(code, VERIFIER, app)).toBe(200);
    expect((await app.call('POST', '/tokeninfo')).sub).toBe(ANA);
    expect(await redeem(code, VERIFIER)).toBe(403);
  },
);

test('with no challenge, a cookie holds the verifier', async () => {
  const script = portal.visitor();
  const { redirect_url: url } = await script.call('POST', '/auth/saml/start', { username: ANA });
  const { code } = await postAnswer(provider.answer(url, ANA));
  expect([await redeem(code), await redeem(code, undefined, script)]).toEqual([403, 200]);
});

test('turning single sign-on on ends the sessions that a password opened', async () => {
  expect((await byPassword.send('POST', '/tokeninfo')).status).toBe(401);
});

test('a sign-in URL that the desktop would refuse to open is not saved', async () => {
  const saml = { ...provider.settings, entry_point: 'http://idp.example/sso' };
  expect(await admin.send('PATCH', client, { saml })).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('https://') },
  });
});

test('a code expires', async () => {
  const { code } = await postAnswer(provider.answer(await start(), ANA));
  portal.ageTokens(5);
  expect(await redeem(code, VERIFIER)).toBe(401);
});

test('a replayed answer fails: at the same time, later, and for a new request', async () => {
  const answer = provider.answer(await start(), ANA);
  const both = await Promise.all([postAnswer(answer), postAnswer(answer)]);
  expect(both.filter(({ code }) => code)).toHaveLength(1);
  expect((await postAnswer(answer)).status).toBe(403);

  const { relayState } = provider.answer(await start(), ANA);
  const renamed = answer.xml.replace(answer.relayState, relayState);
  for (const xml of [answer.xml, renamed]) {
    expect((await postAnswer({ ...answer, relayState, xml })).status).toBe(403);
  }
});

test('an altered assertion fails, and the audit log says why', async () => {
  const answer = provider.answer(await start(), 'eve@larkfield.example');
  const reply = await postAnswer({ ...answer, xml: answer.xml.replace('eve@', 'ana@') });
  expect(reply).toMatchObject({ status: 403, link: undefined });
  const { data } = await admin.call('GET', '/v0/admin/audit?action=sign_in_failed&length=1');
  expect(data).toMatchObject([{ subject: ANA, detail: 'SAML: Invalid signature' }]);
});

test.each([
  ['is not signed', { signs: 'nothing' as const }],
  ['has expired', { issuedAt: Date.now() - 3_600_000 }],
  ['is for another service', { audience: 'https://other.example' }],
  ['names another issuer', { issuer: 'https://other.example' }],
  ['answers no request of ours', { requestId: '_unsolicited' }],
  ["names another client's user", { email: ADMIN }],
])('an assertion that %s fails', async (_fault, claims) => {
  const reply = await postAnswer(provider.answer(await start(), ANA, claims));
  expect(reply).toMatchObject({ status: 403, link: undefined });
});

test("another provider's signature fails, unless its certificate was added", async () => {
  expect((await postAnswer(stranger.answer(await start(), ANA))).status).toBe(403);
  const certificate = `${provider.settings.certificate}\n${stranger.settings.certificate}`;
  await admin.call('PATCH', client, { saml: { ...provider.settings, certificate } });
  expect((await postAnswer(stranger.answer(await start(), ANA))).status).toBe(200);
});

test('an unknown address in the domain is sent to the provider too, and gets no account', async () => {
  const username = 'nobody@larkfield.example';
  const precheck = await portal.visitor().call('POST', '/auth/login/precheck', { username });
  expect(precheck.auth_type).toBe('SAML');
  const { status, page } = await postAnswer(provider.answer(await start(username), username));
  expect([status, page]).toEqual([403, expect.stringContaining('has no active account')]);
});

test('a password stops working once the client uses single sign-on', async () => {
  const reply = await portal
    .visitor()
    .send('POST', '/login', { username: ANA, password: PASSWORD });
  expect(reply.status).toBe(401);
});

test('an invited user registers without a password, and signs in', async () => {
  const email = 'ben@larkfield.example';
  const user = { email, role: 'ROLE_CLIENT_USER', client_id: (await admin.call('GET', client)).id };
  const { invitation } = await admin.call('POST', '/v0/admin/users', user);
  const token = new URL(invitation.link).searchParams.get('token');
  const ben = portal.visitor();
  expect((await ben.call('GET', `/auth/token/userinfo/${token}`)).external_auth).toBe(true);
  await ben.call('PUT', `/auth/token/complete_registration/${token}`, {
    firstname: 'B',
    lastname: 'N',
  });
  const { code } = await postAnswer(provider.answer(await start(email), email));
  expect(await redeem(code, VERIFIER)).toBe(200);
});

test('the metadata names the addresses that the administrator is shown', async () => {
  const { service_provider: ours } = await admin.call('GET', client);
  const metadata = await (await fetch(ours.entity_id)).text();
  expect(metadata).toContain(`entityID="${ours.entity_id}"`);
  expect(metadata).toContain(`Location="${ours.acs_url}"`);
});

test('a certificate may be bare base64, and one that cannot be read is refused', async () => {
  const save = (certificate: string) =>
    admin.send('PATCH', client, { saml: { ...provider.settings, certificate } });
  expect((await save('nonsense')).body.message).toBe(
    'saml.certificate: It is not an X.509 certificate',
  );
  await save(provider.settings.certificate.replace(/-----[A-Z ]+-----|\s/g, ''));
  expect((await postAnswer(provider.answer(await start(), ANA))).status).toBe(200);
});
