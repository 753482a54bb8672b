import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { request as secureRequest } from 'node:https';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { generate } from 'selfsigned';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/scratch-folder.ts';
import { PASSWORD, ServedPortal, type Visitor } from '../support/served-portal.ts';

const ANA = 'ana@larkfield.example';
const LOGIN = JSON.stringify({ username: ANA, password: PASSWORD });

let portal: ServedPortal;
let ana: Visitor;
beforeAll(async () => {
  portal = await ServedPortal.start();
  await portal.addUser(ANA, 'ROLE_CLIENT_ANALYST', 'Larkfield');
  ana = await portal.signIn(ANA);
});
afterAll(() => portal.close());

function entriesIn(log: string) {
  return log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('it prints its real address, and its health needs no sign-in', async () => {
  expect(portal.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+$/);
  const response = await portal.visitor().fetch('/health');
  expect(await response.json()).toEqual({ status: 'ok', product: 'watchfloor' });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
});

test.each([
  ['https://other.example', 403],
  ['null', 403],
  ['http://127.0.0.1:1', 403],
  ['app://watchfloor', 200],
])('a request from the origin %s is a %i', async (Origin, status) => {
  expect((await ana.send('POST', '/tokeninfo', {}, { Origin })).status).toBe(status);
});

test("the page behind a link keeps the link's text as text", async () => {
  const page = await (
    await fetch(`${portal.url}/register?token="><b>&portal=https://other.example`)
  ).text();
  expect(page).not.toMatch(/<b>|other\.example/);
});

test('a body over the limit is refused, whether or not it states its length', async () => {
  const body = 'x'.repeat(1024 * 1024 + 1);
  const stream = { body: new Blob([body]).stream(), duplex: 'half' as const };
  for (const init of [{ body }, stream]) {
    const response = await portal.visitor().fetch('/login', { method: 'POST', ...init });
    expect(await response.json()).toMatchObject({
      code: 'TooLarge',
      message: 'The request is over the limit of 1 MB.',
    });
  }
});

test('the longest filter fits in a URL', async () => {
  const filter = encodeURIComponent(`"${'ж'.repeat(4000)}"`);
  expect((await ana.call('GET', `/v0/issue/incidents?filter=${filter}`)).total).toBe(0);
});

test.each([
  [['serve', '--port', '99999'], 'A port is a number from 0 to 65535.'],
  [['serve', '--tls-cert', 'cert.pem'], '--tls-cert and --tls-key are needed together.'],
  [['serve', '--url', 'https://example.com/portal'], 'with no path.'],
  [['user', 'add', ANA, '--role', 'chief', '--client', 'X'], 'The roles are ROLE_ANALYST'],
])('%j fails with one clear line', async (args, line) => {
  const { code, stderr } = await portal.run(args);
  expect([code, stderr.split('\n')]).toEqual([1, [expect.stringContaining(line), '']]);
});

test('a port that is taken is named', async () => {
  const { host, port } = new URL(portal.url);
  expect(await portal.run(['serve', '--port', port])).toMatchObject({
    code: 1,
    stderr: `watchfloor: Cannot listen on ${host}: another program is using that port.\n`,
  });
});

test('a user who is refused leaves no client behind', async () => {
  const args = ['user', 'add', ANA, '--role', 'admin', '--client', 'New', '--password-stdin'];
  expect((await portal.run(args, 'weak\n')).stderr).toContain('Password is not valid');
  expect((await portal.run(args, `${PASSWORD}\r\n`)).stderr).toContain('is already a user');
  expect(JSON.parse((await portal.run(['api', '/v0/admin/clients?q=New'])).stdout).total).toBe(0);
});

test('on SIGTERM it finishes the request in hand and exits with 0, and sessions survive', async () => {
  const slow = request(`${portal.url}/api/login`, {
    method: 'POST',
    headers: { Expect: '100-continue' },
  });
  await once(slow, 'continue');
  const stopped = portal.stop();
  await expect.poll(() => portal.log, { timeout: 60_000 }).toContain('"stopping"');
  const [response] = await once(slow.end(LOGIN), 'response');
  expect(await json(response)).toMatchObject({ username: ANA });
  expect(await stopped).toBe(0);

  expect(entriesIn(portal.log).slice(-3)).toMatchObject([
    { level: 'info', msg: 'stopping' },
    { method: 'POST', route: '/api/login', status: 200, address: '127.0.0.1' },
    { msg: 'stopped' },
  ]);
  await portal.start();
  expect((await ana.call('POST', '/tokeninfo')).sub).toBe(ANA);
});

test('with a certificate it speaks TLS, and its cookie is Secure', async () => {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }];
  const subject = [{ name: 'commonName', value: 'portal.test' }];
  const keys = await generate(subject, { keyType: 'ec', algorithm: 'sha256', extensions });
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => path.join(scratchFolder(), name));
  writeFileSync(cert, keys.cert);
  writeFileSync(key, keys.private);
  const secure = await ServedPortal.start({ args: ['--tls-cert', cert, '--tls-key', key] });
  onTestFinished(() => secure.close());
  await secure.addUser(ANA, 'ROLE_CLIENT_USER', 'Larkfield');

  const outgoing = secureRequest(`${secure.url}/api/login`, { method: 'POST', ca: keys.cert });
  const [{ headers }]: IncomingMessage[] = await once(outgoing.end(LOGIN), 'response');
  expect(headers['set-cookie']?.[0]).toContain('; Secure');
  expect(headers['strict-transport-security']).toBeDefined();
  expect((await secure.run(['serve', '--tls-cert', key, '--tls-key', cert])).stderr).toContain(
    'must be PEM, and belong together',
  );
});
