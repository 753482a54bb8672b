import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readFile } from '#portal/formats/formats.ts';
import { openPortal } from '#portal/portal.ts';
import { workerFile } from '../support/built-worker.ts';
import { LARKFIELD } from '../support/invented-hosts.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const ANN = 'ann@larkfield.example';
const SITE = 'https://shop.example/login';
const PROFILE = { brands: [LARKFIELD], alerts_since: null };

function read(text: string) {
  return readFile(Buffer.from(text), 'leak', undefined, { ownDomains: LARKFIELD.domains });
}

function credentialsIn(text: string) {
  return read(text).signals.map(({ fields }) => fields.credential);
}

async function ownPortal() {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', PROFILE);
  return portal;
}

test.each([
  [`${SITE}:${ANN}:a:b|c`, SITE, 'a:b|c'],
  [
    `https://shop.example:8443/in?next=https://x.example/:${ANN}:pw`,
    'https://shop.example:8443/in',
    'pw',
  ],
  [`shop.example/login:${ANN}:a[.]b`, 'shop.example/login', 'a[.]b'],
  [`hxxps://shop[.]example/login:${ANN}:pw`, SITE, 'pw'],
  [`${SITE} ${ANN}:pw`, SITE, 'pw'],
  [`${SITE} | ${ANN} | pw`, SITE, 'pw'],
  [`${ANN}:pw:${SITE}`, SITE, 'pw'],
  [`ANN@Larkfield.Example:p@ss:1`, undefined, 'p@ss:1'],
  [`${ANN};pw`, undefined, 'pw'],
  [`"${SITE}","${ANN}","p,w"`, SITE, 'p,w'],
  [`Leak\nE-mail;Password;Domain;URL\n${ANN};"p;w";shop.example;${SITE}\n`, SITE, 'p;w'],
  [`UserName: Ann\n\nURL: ${SITE}\nUsername: ${ANN}\nPassword: a: b\n=====\n`, SITE, 'a: b'],
  [`Soft: Chrome\r\nHost: ${SITE}\r\nLogin: ${ANN}\r\nPassword: pw\r\n`, SITE, 'pw'],
])('%j is read', (text, url, password) => {
  expect(credentialsIn(text)).toMatchObject([
    { username: ANN, url, leaked_password: '********', hash: hash('sha256', password, 'hex') },
  ]);
});

test.each([
  'bad.example|phishing|high\nworse.example|malware|low\n',
  'url,seen\nbad.example/a,2026-01-01T10:00:00\nworse.example/b,2026-01-02T10:00:00\n',
  'bad.example\nworse.example\nworst.example\nlarkfield.example # ours: never block\n',
])('%j is not taken for a leak', (text) => {
  expect(read(text).format).toMatch(/^indicator/);
});

test("a spreadsheet's day number is a date", () => {
  expect(read(`email,password,date\n${ANN},pw,46328\n`).signals[0].date).toBe(
    '2026-11-02T00:00:00.000Z',
  );
});

test('each login gets the gravest risk type that applies', () => {
  const lines = [
    'https://vpn.larkfield.example/admin:root:pw',
    'https://vpn.larkfield.example/wp-admin/:ann:pw',
    'https://vpn.larkfield.example:8443:ann:pw',
    'https://www.larkfield.example/badminton:adminah:pw',
  ];
  expect(credentialsIn(lines.join('\n')).map((credential) => credential?.risk_type)).toEqual([
    'admin_account',
    'high_risk_url',
    'high_risk_host',
    null,
  ]);
});

test('only logins of own addresses and sites are kept, for the importing client alone', async () => {
  const portal = await freshPortal();
  const other = await portal.asNewClient('Other');
  const leak = [
    `${SITE}:${ANN}:one`,
    'https://portal.larkfield.example/:Bob:two',
    'https://larkfield.example.evil.example/:bob:three',
    'https://evil.example/larkfield.example:bob@notlarkfield.example:four',
    'half a line',
  ].join('\n');
  expect((await portal.import(leak)).error?.message).toMatch(/your organisation has none/);

  for (const client of [portal, other]) await client.call('PUT', 'profile', PROFILE);
  expect(await portal.import(leak)).toMatchObject({
    added: 2,
    skipped: 3,
    problems: [{ record: 'line 5' }],
    notes: [expect.stringMatching(/^Left out 2 logins: neither/)],
  });
  expect(await portal.names('identities')).toEqual([ANN, 'bob on portal.larkfield.example']);
  for (const list of ['signals', 'identities', 'issue/incidents']) {
    expect([await portal.total(list), await other.total(list)]).toEqual([2, 0]);
  }
});

test('an account alerts again only for a new password, or after a reset', async () => {
  const portal = await ownPortal();
  const alertsAfter = async (text: string) => {
    await portal.import(text);
    return portal.total('issue/incidents', 'subcategory:"Credentials leak"');
  };
  const first = `${SITE}:${ANN}:one\nhttps://b.example/:${ANN}:two`;
  expect(await alertsAfter(first)).toBe(1);
  expect(await alertsAfter(`https://c.example/:${ANN}:one`)).toBe(1);
  expect((await portal.only('identities')).latest_novelty).toBe('seen_before');
  expect(await alertsAfter(`${SITE}:${ANN}:three`)).toBe(2);

  const { id } = await portal.only('identities');
  const reset = await portal.call('PATCH', `identities/${id}`, { password_reset: true });
  expect(reset).toMatchObject({ status: 'reset', reset_by: 'Owner', password_count: 3 });
  expect(await alertsAfter(first)).toBe(2);
  expect(await alertsAfter(`email,password,date\n${ANN},one,2020-01-01\n`)).toBe(2);
  expect((await portal.only('identities')).status).toBe('reset');

  expect(await alertsAfter(`https://d.example/:${ANN}:one`)).toBe(3);
  expect(await alertsAfter(`https://e.example/:${ANN}:one`)).toBe(3);
  await portal.call('PUT', 'profile', {
    brands: [{ ...LARKFIELD, domains: ['larkfield.example', 'z.example'] }],
  });
  expect(await portal.only('identities')).toMatchObject({ status: 'exposed', leak_count: 7 });
  expect(await portal.total('issue/incidents', `identities.id:${id}`)).toBe(3);
});

test('an own address that leaks with no password is a new e-mail address', async () => {
  const portal = await ownPortal();
  await portal.import(`email,password\n${ANN},\nbob@larkfield.example,pw\n`);
  expect((await portal.only('issue/incidents', 'subcategory:"New email address"')).iocs).toBe(ANN);
  expect(await portal.names('identities', 'status:address_only')).toEqual([ANN]);
});

const SECRET = 'Zebra9quokka';
const PROSE =
  'The group uses 198.51.100[.]7 and bad[.]example.\nIndicators of compromise\n203.0.113[.]9\nworse[.]example\n';
const AWKWARD_FILES = [
  `https://larkfield.example/|ann|${SECRET}`,
  `https://larkfield.example/,ann,${SECRET}`,
  `${SITE}:${ANN}:${SECRET}`,
  `https://ann:${SECRET}@larkfield.example/${SECRET}?p=${SECRET}:ann:${SECRET}`,
  `https://larkfield.example/:${SECRET}:${ANN}`,
  `https://larkfield.example/::${SECRET}\nhttps://larkfield.example/:${SECRET}\n${ANN}:x`,
  `url,user,password,date\nhttps://larkfield.example/,${SECRET},2026-01-01\n`,
  `url,user,password\nhttps://larkfield.example/,${SECRET},\n`,
  `email,password,source\n${ANN},x,${SECRET},\n${ANN},y,z\n`,
  `email,source,password\n${ANN},"a,b\n${ANN},c,${SECRET}",d\n`,
  `email,password\n${ANN},"${SECRET}`,
  `email,password,date,old password\n${ANN},x,${SECRET},${SECRET}\n`,
  `email,password_hash\n${ANN},${SECRET}\n`,
  `URL: ${SITE}\nUSER: ${ANN}\nPASS: ${SECRET}\nSOFT: ${SECRET}\n${SECRET}\n`,
  `[{"url":"${SITE}","username":"${ANN}","password":"${SECRET}"}]`,
  `{"email":"${ANN}","password":${SECRET}}`,
  `${PROSE}${SITE}:${ANN}:${SECRET}\n`,
  `${PROSE}${SITE}:eve:${SECRET}\nIt logged in as eve@b.example:${SECRET} in May.\n`,
  `${PROSE}One\nTwo\nHost: ftp.b.example\nUsername: eve\nPassword: ${SECRET}\n`,
  `a.example\nb.example\nc.example\nd.example # eve@b.example:${SECRET}\n`,
  `domain,comment\na.example,eve@b.example:${SECRET}\nb.example,x\nc.example,y\n`,
];

test('no clear password reaches the database, a reply or the log, however awkward its file', async () => {
  const folder = scratchFolder();
  const database = { file: path.join(folder, 'portal.db'), key: null };
  const portal = new TestPortal(await openPortal({ database, workerFile }), database);
  onTestFinished(() => portal.portal.close());
  const outputs = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write'));
  const logs = [...outputs, vi.spyOn(console, 'error'), vi.spyOn(console, 'log')];
  onTestFinished(() => void vi.restoreAllMocks());

  await portal.call('PUT', 'profile', PROFILE);
  const reports = await portal.upload(AWKWARD_FILES.map((text, at) => new File([text], `${at}`)));
  const lists = ['identities', 'issue/incidents', 'issue/raw_intel', 'metis/tasks'];
  const replies = await Promise.all(lists.map((list) => portal.list(list)));
  const signals = await portal.list('signals', '', { include: 'raw' });
  const stored = readdirSync(folder)
    .map((file) => readFileSync(path.join(folder, file), 'latin1'))
    .join();

  expect(stored).toContain(hash('sha256', SECRET, 'hex'));
  expect(await portal.total('issue/raw_intel')).toBeGreaterThan(0);
  const told = JSON.stringify([
    reports,
    replies,
    signals,
    logs.map(({ mock }) => mock.calls.join()),
  ]);
  for (const text of [told, stored]) expect(text.match(/.{0,80}quokka/gi)).toBeNull();
});
