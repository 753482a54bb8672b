import { TOTP } from 'otpauth';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SERVICE_USER_MESSAGE, SESSION_COOKIE } from '#shared/api/auth.ts';
import { MODULES } from '#shared/permissions.ts';
import { PASSWORD, ServedPortal, type Visitor } from '../support/served-portal.ts';

const ANA = 'ana@larkfield.example';
const BEN = 'ben@larkfield.example';
const CHO = 'cho@harbour.example';
const ROBOT = 'robot@larkfield.example';
const NEW_PASSWORD = 'Another-horse-8-battery';
const REFUSED = { code: 'Unauthorized', message: 'Incorrect username or password.', details: null };

let portal: ServedPortal;
beforeAll(async () => {
  portal = await ServedPortal.start({ args: ['--trust-proxy'] });
  await portal.addUser(ANA, 'ROLE_CLIENT_ANALYST', 'Larkfield');
  await Promise.all([
    portal.addUser(BEN, 'ROLE_CLIENT_USER', 'larkfield', '--force-2fa'),
    portal.addUser(CHO, 'ROLE_CLIENT_USER', 'Harbour'),
    portal.addUser(ROBOT, 'ROLE_CLIENT_SERVICE', 'Larkfield'),
  ]);
});
afterAll(() => portal.close());

function logIn(username: string, more = {}, visitor = portal.visitor()) {
  return visitor.send('POST', '/login', { username, password: PASSWORD, ...more });
}

async function isSignedIn(visitor: Visitor) {
  return (await visitor.send('POST', '/tokeninfo')).status === 200;
}

async function authTypeOf(username: string) {
  return (await portal.visitor().call('POST', '/auth/login/precheck', { username })).auth_type;
}

test('a user added from the command line signs in as themselves, never as the owner', async () => {
  const ana = await portal.signIn(' Ana@Larkfield.example');
  expect(await ana.call('POST', '/tokeninfo')).toMatchObject({
    user_id: 2,
    sub: ANA,
    roles: ['ROLE_CLIENT_ANALYST'],
    modules: MODULES,
    client: { id: 2, name: 'Larkfield' },
    portal: { is_team: true },
  });
  expect(await isSignedIn(portal.visitor())).toBe(false);
});

test('a wrong password and an unknown user get the same refusal', async () => {
  const attempts = [ANA, ROBOT, 'nobody@larkfield.example'].map((username) =>
    logIn(username, { password: 'wrong' }),
  );
  for (const reply of await Promise.all(attempts))
    expect(reply).toEqual({ status: 401, body: REFUSED });
});

test('a service user who knows the password is told why it cannot sign in', async () => {
  expect(await logIn(ROBOT)).toMatchObject({
    status: 403,
    body: { message: SERVICE_USER_MESSAGE },
  });
});

test('only "remember me" outlasts the browser, and a day', async () => {
  const [brief, remembered] = [portal.visitor(), portal.visitor()];
  const cookieOf = async (visitor: Visitor, remember_me: boolean) => {
    const body = JSON.stringify({ username: ANA, password: PASSWORD, remember_me });
    const { headers } = await visitor.fetch('/login', { method: 'POST', body });
    return headers.get('set-cookie')?.split('; ').slice(1);
  };
  const attributes = ['Path=/', 'HttpOnly', 'SameSite=Strict'];
  expect(await cookieOf(brief, false)).toEqual(attributes);
  expect(await cookieOf(remembered, true)).toEqual(['Max-Age=2592000', ...attributes]);

  portal.ageTokens(24 * 60);
  expect([await isSignedIn(brief), await isSignedIn(remembered)]).toEqual([false, true]);
  portal.ageTokens(29 * 24 * 60);
  expect(await isSignedIn(remembered)).toBe(false);
});

test('logging out ends the session at the portal, not only in the cookie', async () => {
  const ana = await portal.signIn(ANA);
  const copy = portal.visitor({ cookie: `${SESSION_COOKIE}=${ana.cookies.get(SESSION_COOKIE)}` });
  expect(await isSignedIn(copy)).toBe(true);
  await ana.call('POST', '/logout');
  expect([ana.cookies.size, await isSignedIn(copy)]).toEqual([0, false]);
});

test('a change of password needs the old one, and ends the other sessions', async () => {
  const [here, elsewhere] = await Promise.all([portal.signIn(CHO), portal.signIn(CHO)]);
  const change = async (current_password: string, new_password: string) =>
    (await here.send('POST', '/auth/password', { current_password, new_password })).status;
  expect(await change('wrong', NEW_PASSWORD)).toBe(403);
  expect(await change(PASSWORD, 'Short-1')).toBe(400);
  expect(await change(PASSWORD, NEW_PASSWORD)).toBe(200);
  expect([await isSignedIn(here), await isSignedIn(elsewhere)]).toEqual([true, false]);
  expect((await logIn(CHO, { password: NEW_PASSWORD })).status).toBe(200);
});

test('ten wrong passwords shut out their address, even sent at once, and no other', async () => {
  const guesser = portal.visitor({ 'X-Forwarded-For': '192.0.2.9' });
  const guesses = Array.from({ length: 12 }, () => logIn(ANA, { password: 'wrong' }, guesser));
  const statuses = (await Promise.all(guesses)).map(({ status }) => status);
  expect(statuses.filter((status) => status === 429)).toHaveLength(2);

  const body = JSON.stringify({ username: ANA, password: PASSWORD });
  const refusal = await guesser.fetch('/login', { method: 'POST', body });
  expect(refusal.status).toBe(429);
  expect(Number(refusal.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect((await logIn(ANA)).status).toBe(200);
});

describe('two-factor authentication', () => {
  let app: TOTP;
  let firstCode: string;
  let recoveryCodes: string[];

  test('a forced activation allows nothing else, and ends by signing the user out', async () => {
    const ben = portal.visitor();
    expect((await logIn(BEN, {}, ben)).body.activation_required).toBe(true);
    expect(await ben.call('POST', '/tokeninfo')).toMatchObject({
      force_2fa: true,
      enabled_2fa: false,
    });
    expect((await ben.send('GET', '/v0/issue/incidents')).body.code).toBe('ActivationRequired');

    const { secret, uri } = await ben.call('POST', '/auth/2fa/setup', {});
    expect(uri).toMatch(/^otpauth:\/\/totp\//);
    app = new TOTP({ secret });
    expect((await ben.send('POST', '/auth/2fa/activate', { code: '12345' })).status).toBe(400);
    firstCode = app.generate();
    const activation = await ben.call('POST', '/auth/2fa/activate', { code: firstCode });
    recoveryCodes = activation.recovery_codes;
    expect([activation.signed_out, ben.cookies.size, recoveryCodes.length]).toEqual([true, 0, 10]);
  });

  test("an app's code is needed, and works once", async () => {
    expect((await logIn(BEN)).body).toMatchObject({
      code: 'CodeRequired',
      message: 'Code is required',
    });
    expect((await logIn(BEN, { code: firstCode })).status).toBe(401);
    const code = app.generate({ timestamp: Date.now() + 30_000 });
    const twice = await Promise.all([logIn(BEN, { code }), logIn(BEN, { code })]);
    expect(twice.map(({ status }) => status)).toEqual(expect.arrayContaining([200, 401]));
  });

  test('a recovery code works once, and forced 2FA cannot be turned off', async () => {
    const ben = portal.visitor();
    const code = recoveryCodes[0].toUpperCase();
    expect((await logIn(BEN, { code }, ben)).status).toBe(200);
    expect((await logIn(BEN, { code })).status).toBe(401);
    expect(await ben.call('GET', '/v0/account')).toMatchObject({ recovery_codes_left: 9 });
    expect((await ben.send('POST', '/auth/2fa/disable', { password: PASSWORD })).status).toBe(403);

    await ben.call('POST', '/auth/2fa/recovery_codes', { password: PASSWORD });
    expect((await logIn(BEN, { code: recoveryCodes[1] })).status).toBe(401);
  });

  test('precheck gives strangers the answers that users get, so none proves an account', async () => {
    expect([await authTypeOf(ANA), await authTypeOf(BEN)]).toEqual(['password', '2FA']);
    const strangers = Array.from({ length: 40 }, (_, at) => `guess${at}@larkfield.example`);
    const answers = await Promise.all(strangers.map(authTypeOf));
    expect(new Set(answers)).toEqual(new Set(['password', '2FA']));
    expect(await Promise.all(strangers.map(authTypeOf))).toEqual(answers);
    expect(await portal.visitor().call('GET', `/auth/login/precheck-info?username=${BEN}`)).toEqual(
      {
        auth_type: '2FA',
        banner: '',
        sends_mail: false,
        support_email: '',
      },
    );
  });

  test('by choice, it takes the password to turn on and off, and keeps the session', async () => {
    const ana = await portal.signIn(ANA);
    expect((await ana.send('POST', '/auth/2fa/setup', {})).status).toBe(403);
    const { secret } = await ana.call('POST', '/auth/2fa/setup', { password: PASSWORD });
    await ana.call('POST', '/auth/2fa/activate', { code: new TOTP({ secret }).generate() });
    expect(await authTypeOf(ANA)).toBe('2FA');
    await ana.call('POST', '/auth/2fa/disable', { password: PASSWORD });
    expect(await authTypeOf(ANA)).toBe('password');
  });
});
