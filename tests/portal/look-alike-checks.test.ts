import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { readRegistration } from '#portal/formats/rdap.ts';
import type { Variation } from '#shared/api/brand.ts';
import type { Evidence } from '#shared/api/tickets.ts';
import { hostList, LARKFIELD } from '../support/invented-hosts.ts';
import { RDAP_DOMAIN, RDAP_NETWORK, startRdap } from '../support/mock-rdap.ts';
import { startResolver } from '../support/mock-resolver.ts';
import { hasRealData, realFile } from '../support/real-data.ts';
import { freshPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';
const COLLECTOR = 'collectors/look-alikes';
const LIVE = { addresses: ['203.0.113.9'] };
const MAIL = { ...LIVE, mail: ['mx.marshhosting.example'] };
const TYPO = 'larkfeild.example';

async function checkingPortal({ isMirrored = false } = {}) {
  const dns = await startResolver();
  const rdap = await startRdap({ [`domain/${TYPO}`]: RDAP_DOMAIN, 'ip/203.0.113.9': RDAP_NETWORK });
  onTestFinished(dns.close);
  onTestFinished(rdap.close);
  const portal = await freshPortal(isMirrored ? { mirror: rdap.address } : {});
  await portal.call('PUT', 'profile', { brands: [LARKFIELD] });
  const settings = { resolver: dns.address, rdap_address: isMirrored ? '' : rdap.address };
  await portal.call('PATCH', COLLECTOR, { enabled: true, settings });
  const run = async () => {
    await portal.call('POST', `${COLLECTOR}/run`);
    return portal.get(COLLECTOR);
  };
  return { portal, zone: dns.zone, rdap, run };
}

function factsOf({ evidence }: { evidence: Evidence[] }) {
  return Object.fromEntries(evidence.map(({ label, value }) => [label, value]));
}

test('a failed check, a missing name and a wildcard are told apart, and none opens an alert', async () => {
  const { portal, zone, run } = await checkingPortal();
  zone['larkfeld.example'] = 'SERVFAIL';
  zone['1arkfield.example'] = zone['*.1arkfield.example'] = LIVE;
  zone['*.top'] = MAIL;
  zone['larkfield.xyz'] = { addresses: ['0.0.0.0'] };
  zone['larkfield.net'] = { mail: ['.'] };
  await run();

  const variations: Variation[] = (await portal.get('brand/variations')).data;
  expect(
    Object.fromEntries(variations.map(({ host, check }) => [host, check?.dns.status])),
  ).toMatchObject({
    'larkfeld.example': 'could not check',
    'lark-field.example': 'not found',
    '1arkfield.example': 'wildcard',
    'larkfield.top': 'wildcard',
    'larkfield.xyz': 'could not check',
    'larkfield.net': 'no address',
  });
  expect(await portal.total(ALERTS)).toBe(0);
});

test('a registered variation raises one alert with its DNS and RDAP evidence', async () => {
  const { portal, zone, rdap, run } = await checkingPortal();
  const other = await portal.asNewClient('Other');
  zone[TYPO] = zone['larkfield.example'] = { ...MAIL, addresses: ['203.0.113.9', '2001:db8::9'] };
  await run();
  const alert = await portal.only(ALERTS);
  expect(alert).toMatchObject({
    subcategory: 'E-Mail Impersonation',
    priority: 'high',
    iocs: TYPO,
  });
  expect(factsOf(alert)).toMatchObject({
    Addresses: '203.0.113.9, 2001:db8::9',
    'Mail servers': 'mx.marshhosting.example',
    Registrar: 'Quill Names',
    "Registrar's abuse contact": 'abuse@quillnames.example',
    Registered: '2026-02-27T08:00:00.000Z',
    Network: 'Marsh Hosting',
  });

  await run();
  expect(await portal.only(ALERTS)).toEqual(alert);
  expect(rdap.asked).toEqual([`domain/${TYPO}`, 'ip/203.0.113.9']);
  expect(await other.total('signals')).toBe(0);
});

test('a resolved look-alike that gains mail records raises one linked follow-up', async () => {
  const { portal, zone, run } = await checkingPortal();
  await portal.import(hostList('larkfield-jobs.example', 'other.example'));
  const { id } = await portal.only(ALERTS);
  await portal.call('PATCH', `${ALERTS}/${id}`, { status: 'resolved' });
  zone['larkfield-jobs.example'] = LIVE;
  await run();
  expect(await portal.total(ALERTS)).toBe(1);

  zone['larkfield-jobs.example'] = MAIL;
  await run();
  const followUp = await portal.only(ALERTS, 'status:new', 'incidents');
  expect(followUp).toMatchObject({ subcategory: 'E-Mail Impersonation', incidents: [{ id }] });

  await portal.call('PATCH', `${ALERTS}/${followUp.id}`, { status: 'resolved' });
  for (const entry of ['SERVFAIL', LIVE, MAIL] as const) {
    zone['larkfield-jobs.example'] = entry;
    await run();
  }
  expect(await portal.total(ALERTS)).toBe(2);
});

test('a takedown gets its abuse contact and a history of changes, and no check closes it', async () => {
  const { portal, zone, run } = await checkingPortal();
  zone[TYPO] = LIVE;
  await run();
  const request = { description: 'Please remove it', incidents: (await portal.only(ALERTS)).id };
  const { id, ...takedown } = await portal.call('POST', 'issue/takedowns', request);
  expect(takedown).toMatchObject({
    target: TYPO,
    provider: 'Quill Names',
    abuse_email: 'abuse@quillnames.example',
  });

  await run();
  await run();
  zone[TYPO] = 'SERVFAIL';
  await run();
  expect(factsOf(await portal.only(ALERTS))).toMatchObject({
    DNS: 'could not check (SERVFAIL)',
    Addresses: '203.0.113.9',
  });
  delete zone[TYPO];
  await run();
  const { status, activities } = await portal.get(`issue/takedowns/${id}`);
  expect(status).toBe('New');
  expect(activities.slice(1).map(({ detail }) => detail)).toEqual([
    `${TYPO}: it resolves`,
    `${TYPO}: could not check`,
    `${TYPO}: not found`,
  ]);
});

test("a page on another's domain is for its host to remove, and a cleared contact stays so", async () => {
  const { portal, zone, run } = await checkingPortal();
  zone['blog.example'] = LIVE;
  const request = { description: 'A copied page', target: 'hxxps://blog[.]example/larkfield' };
  // A takedown is checked even if it was sent as a service request.
  const { id } = await portal.call('POST', 'issue/rfis', { ...request, subject: 'takedown' });
  const route = `issue/rfis/${id}`;
  await run();
  expect(await portal.get(route)).toMatchObject({ abuse_email: 'abuse@marshhosting.example' });
  await portal.call('PATCH', route, { provider: null, abuse_email: null });
  await run();
  expect(await portal.get(route)).toMatchObject({ provider: null, abuse_email: null });
});

test('an RDAP fault is reported, keeps the alert, and is made good by the next run', async () => {
  const { portal, zone, rdap, run } = await checkingPortal();
  zone[TYPO] = LIVE;
  rdap.replies[`domain/${TYPO}`] = 429;
  expect((await run()).last_error).toContain('429');
  expect(factsOf(await portal.only(ALERTS)).RDAP).toContain('could not check');
  rdap.replies[`domain/${TYPO}`] = RDAP_DOMAIN;
  await run();
  const facts = factsOf(await portal.only(ALERTS));
  expect([facts.Registrar, facts.RDAP]).toEqual(['Quill Names', undefined]);
});

test("with no RDAP address, each question goes to the server in IANA's lists", async () => {
  const { portal, zone, rdap, run } = await checkingPortal({ isMirrored: true });
  zone[TYPO] = LIVE;
  const ranges = [
    [['203.0.0.0/8'], ['https://wide.example/']],
    [['203.0.113.0/24'], ['http://narrow.example/', 'https://narrow.example/rdap/']],
  ];
  Object.assign(rdap.replies, {
    'data.iana.org/rdap/dns.json': {
      services: [[['test', 'example'], ['https://nic.example/v1/']]],
    },
    'data.iana.org/rdap/ipv4.json': { services: ranges },
    [`nic.example/v1/domain/${TYPO}`]: RDAP_DOMAIN,
    'narrow.example/rdap/ip/203.0.113.9': RDAP_NETWORK,
  });
  await run();
  expect(factsOf(await portal.only(ALERTS))).toMatchObject({
    Registrar: 'Quill Names',
    Network: 'Marsh Hosting',
  });
});

test('a resolver that fails every name is an error, and a bad address is refused', async () => {
  const { portal, zone, run } = await checkingPortal();
  zone['*'] = 'SERVFAIL';
  expect((await run()).last_error).toBe('No name could be checked: SERVFAIL.');
  const { body } = await portal.send('PATCH', COLLECTOR, {
    settings: { resolver: '127.0.0.1:port' },
  });
  expect(body.message).toContain("is not a resolver's address");
});

test.skipIf(!hasRealData).each([
  [
    'domain-google.com',
    'MarkMonitor Inc.',
    'abusecomplaints@markmonitor.com',
    '1997-09-15T04:00:00.000Z',
  ],
  ['domain-example.cz', 'REG-INTERNET-CZ', null, '2004-08-30T22:55:00.000Z'],
  ['ip-v4', 'APNIC-LABS', 'helpdesk@apnic.net', null],
])('the real RDAP reply %s names its provider', (name, provider, email, registered) => {
  const reply = JSON.parse(readFileSync(realFile(`rdap/${name}.json`), 'utf8'));
  expect(readRegistration(reply)).toMatchObject({
    provider,
    abuse_email: email,
    registered_at: registered,
  });
});
