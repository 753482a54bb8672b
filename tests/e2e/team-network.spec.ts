import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, request, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import path from 'node:path';
import { generate } from 'selfsigned';
import { ServedPortal } from '../support/served-portal.ts';
import { NO_KEYCHAIN } from './support/keychain.ts';
import { ANALYST, expect, joinTeam, logIn, test, untilSignedIn } from './support/team.ts';

const PROXY_LOGIN = `Basic ${btoa('ana:proxy-secret')}`;

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

/** A company's proxy, which wants a login and leads to nothing but the portal. */
function proxyTo(portalUrl: string, passed: string[]) {
  return createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (!url.startsWith(`${portalUrl}/`)) return outgoing.writeHead(502).end();
    if (headers['proxy-authorization'] !== PROXY_LOGIN) {
      return outgoing.writeHead(407, { 'Proxy-Authenticate': 'Basic realm="company"' }).end();
    }
    passed.push(new URL(url).pathname);
    const onward = request(url, { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    return incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
}

test('a portal is reached through a proxy that wants a password, and never past a bad certificate', async ({
  launch,
  portal,
  photograph,
}) => {
  const passed: string[] = [];
  const proxy = await listen(proxyTo(portal.url, passed));
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'localhost' }], {
    keySize: 2048,
    algorithm: 'sha256',
  });
  const impostor = await listen(createSecureServer({ key, cert }));
  const desktop = await launch({
    env: NO_KEYCHAIN,
    args: [`--proxy-server=http=${proxy}`, '--proxy-bypass-list=<-loopback>'],
  });
  const { page } = desktop;
  const add = async (address: string) => {
    await page.getByLabel('Address').fill(address);
    await page.getByRole('button', { name: 'Add portal' }).click();
  };
  const answerProxy = async (password: string) => {
    await page.getByLabel('Proxy username').fill('ana');
    await page.getByLabel('Proxy password').fill(password);
    await page.getByRole('button', { name: 'Connect' }).click();
  };

  await page.getByRole('button', { name: 'Add a team portal…' }).click();
  await add(impostor);
  await expect(page.getByRole('alert')).toContainText('this computer does not trust');

  await add(portal.url);
  await answerProxy('wrong');
  await expect(page.getByText('The proxy refused that username or password.')).toBeVisible();
  await photograph(page, 'proxy');
  desktop.page = await desktop.newWindow(() => answerProxy('proxy-secret'));
  await logIn(desktop);
  await untilSignedIn(desktop);
  expect(passed).toEqual(expect.arrayContaining(['/api/health', '/api/login']));
  await expect(desktop.page.getByRole('link', { name: 'No keychain' })).toBeVisible();
});

/** Makes an authority that only `home` trusts, and returns `serve`'s flags for its certificate. */
async function certifiedIn(home: string) {
  const keys = { keyType: 'ec', algorithm: 'sha256' } as const;
  const authority = await generate([{ name: 'commonName', value: 'Acme authority' }], {
    ...keys,
    extensions: [{ name: 'basicConstraints', cA: true, critical: true }],
  });
  const own = await generate([{ name: 'commonName', value: 'portal.test' }], {
    ...keys,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });

  const store = path.join(home, '.pki/nssdb');
  mkdirSync(store, { recursive: true });
  const certutil = (...args: string[]) => execFileSync('certutil', ['-d', `sql:${store}`, ...args]);
  const saved = (name: string, pem: string) => {
    writeFileSync(path.join(home, name), pem);
    return path.join(home, name);
  };
  certutil('-N', '--empty-password');
  certutil('-A', '-n', 'Acme', '-t', 'C,,', '-i', saved('authority.pem', authority.cert));
  return ['--tls-cert', saved('cert.pem', own.cert), '--tls-key', saved('key.pem', own.private)];
}

test("a portal is trusted on the word of a company's own authority", async ({ launch }, info) => {
  test.skip(process.platform !== 'linux', 'Elsewhere it would change what the real system trusts');
  const home = info.outputPath('home');
  const portal = await ServedPortal.start({ args: await certifiedIn(home) });
  try {
    await portal.addUser(ANALYST, 'ROLE_CLIENT_ANALYST', 'Acme');
    const desktop = await launch({ env: { ...NO_KEYCHAIN, HOME: home } });
    await joinTeam(desktop, portal);
    expect(portal.url).toMatch(/^https:/);
  } finally {
    await portal.close();
  }
});
