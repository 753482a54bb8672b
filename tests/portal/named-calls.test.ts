// The calls, parameters and field names that scripts are written against.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { REQUEST_LISTS } from '#shared/request-kinds.ts';
import { TestPortal } from '../support/test-portal.ts';

const tagged = (...names: string[]) => names.map((name) => ({ name }));

const EVENT = {
  uuid: '6f1b1f0e-3c1a-4f57-9d43-0b7a5c2e9a11',
  info: 'Invoice lures',
  date: '2026-03-04',
  Orgc: { name: 'Sharing Group' },
  Tag: tagged(
    'tlp:green',
    'misp-galaxy:threat-actor="Amber Stoat"',
    'misp-galaxy:sector="Health"',
    'veris:action:social:vector="Email"',
    'veris:action:hacking:vector="Unknown"',
  ),
  Attribute: [
    { type: 'target-location', value: 'Germany' },
    { type: 'ip-dst', value: '203.0.113.9' },
    { type: 'ip-dst', value: '198.51.100.64/26', Tag: tagged('tlp:red') },
    { type: 'ip-dst', value: '2001:db8:40::/42' },
  ],
};

let portal: TestPortal;
beforeAll(async () => {
  portal = await TestPortal.open();
  await portal.call('POST', 'catalog/threat_actors', { name: 'Amber Stoat' });
  await portal.import({ Event: EVENT });
  const post = { title: 'A scanner', attributes: { ip: '192.0.2.7' } };
  await portal.import({ ...post, collector: 'forum', catalog: { locations: 'France' } });
});
afterAll(() => portal.close());

test('raw intelligence has its sources, locations and industries as maps too', async () => {
  const raw = await portal.only('issue/raw_intel');
  expect(raw.sources_by_id).toEqual({ [raw.sources[0].id]: 'Sharing Group' });
  expect(raw.locations_by_id).toEqual({ [raw.locations[0].id]: 'Germany' });
  expect(raw.industries_by_id).toEqual({ [raw.industries[0].id]: raw.industries[0].name });

  const csv = { path: 'issue/raw_intel', ids: [raw.id], format: 'csv' };
  expect((await portal.call('POST', 'exports', csv)).text).not.toContain('_by_id');
});

test("an attack vector comes from a VERIS tag or an analyst, and reaches the report's actor", async () => {
  const actor = await portal.only('catalog/threat_actors', '', 'raw_intel.attack_vector');
  expect(actor.raw_intel).toMatchObject([{ attack_vector: ['Email'] }]);

  const route = `issue/raw_intel/${actor.raw_intel[0].id}`;
  await portal.call('PATCH', route, { information_reliability_score: 2 });
  expect(await portal.call('PATCH', route, { attack_vector: [] })).toMatchObject({
    attack_vector: [],
    information_reliability_score: '2 - Probably true',
  });
  await portal.call('PATCH', route, { attack_vector: ['VPN', 'VPN'] });
  expect((await portal.send('PATCH', route, {})).status).toBe(400);

  const { aggregations } = await portal.get('catalog/threat_actors', {
    filter: 'raw_intel.attack_vector:vpn',
    agg: 'raw_intel.attack_vector,raw_intel.published_at(by:month)',
  });
  expect(aggregations).toMatchObject({
    'raw_intel.attack_vector': [{ key: 'VPN', count: 1 }],
    'raw_intel.published_at': [{ key: '2026-03', count: 1 }],
  });
});

test('an address has the industries and locations of the records that hold it', async () => {
  const [germany] = (await portal.only('issue/raw_intel')).locations;
  const inGermany = await portal.names('ips', `locations.id:${germany.id} AND industries:Health`);
  expect(inGermany).toContain('203.0.113.9');
  expect(inGermany).not.toContain('192.0.2.7');
  expect(await portal.names('ips', 'locations:France')).toEqual(['192.0.2.7']);
  expect(await portal.get('ips/summary', { filter: '192.0.2.7 locations:Germany' })).toEqual({
    total: 0,
    aggregations: {},
  });
});

test.each([
  ['198.51.100.65', '198.51.100.64/26', 'RED'],
  ['hxxp://198.51.100[.]127/in', undefined, undefined],
  ['198.51.100.127', '198.51.100.64/26', 'RED'],
  ['198.51.100.128', undefined, undefined],
  ['198.51.100.63', undefined, undefined],
  ['2001:db8:7f::1', '2001:db8:40::/42', 'GREEN'],
  ['2001:db8:80::1', undefined, undefined],
])('a look-up of %s finds the range %s', async (text, range, tlp) => {
  const [{ hits, total, host }] = (await portal.call('POST', 'lookup', { text })).data;
  expect(hits).toMatchObject(range ? [{ name: 'Invoice lures', range, tlp }] : []);
  expect(total).toBe(hits.length);
  if (host) expect(host.total).toBe(1);
});

test('a range is no sighting for a client who cannot read its record', async () => {
  const owner = await portal.asNewClient('Northwind');
  await owner.call('POST', 'issue/incidents', { name: 'Scans', iocs: '100.64.8.0/22' });
  const totalFor = async (asker: TestPortal) =>
    (await asker.call('POST', 'lookup', { text: '100.64.9.1' })).data[0].total;
  expect(await totalFor(owner)).toBe(1);
  expect(await totalFor(await portal.asNewClient('Southwind'))).toBe(0);
});

test('each ticket says which tracker it is in', async () => {
  const trackers = { finished_intel: 1, incidents: 13, takedowns: 12, rfis: 5, support: 5 };
  for (const [name, id] of Object.entries(trackers)) {
    const ticket = await portal.call('POST', `issue/${name}`, { name, description: 'Text' });
    expect(ticket.tracker_id).toBe(id);
    expect(await portal.total(`issue/${name}`, `id:${ticket.id} tracker_id:${id}`)).toBe(1);
  }
  expect(await portal.only('issue/raw_intel', 'tracker_id:4')).toMatchObject({ tracker_id: 4 });
  expect(await portal.total('issue/raw_intel', 'tracker_id:1')).toBe(0);
});

test("a request may be sent with the form's own field names", async () => {
  const form = {
    subject: 'Other',
    otherSubject: 'A briefing',
    description: 'For the board.',
    extraDescription: 'Two pages.',
    due_date: '2030-01-31',
  };
  expect(await portal.call('POST', 'issue/rfis', form)).toMatchObject({
    name: 'A briefing',
    description: 'For the board.\n\nTwo pages.',
    due_at: '2030-01-31T00:00:00.000Z',
  });
  const trial = { subject: 'premium-trial', to: 'support', description: 'Please' };
  expect((await portal.call('POST', 'issue/support', trial)).subject).toBe('premium');
});

test('a takedown that is sent as a service request is on the list of takedowns', async () => {
  const user = await portal.asNewClient('Eastwind');
  await user.call('POST', 'issue/rfis', { name: 'Request takedown', description: 'Phishing' });
  expect(await user.total('issue/rfis', REQUEST_LISTS.takedown.filter)).toBe(1);
  expect(await user.total('issue/rfis', REQUEST_LISTS.request.filter)).toBe(0);

  const colleague = new TestPortal(user.portal, user.database, { ...user.principal, userId: 999 });
  expect((await colleague.get('notifications')).counts).toMatchObject({
    takedowns: 1,
    requests: 0,
  });
  const { counts } = await colleague.call('POST', 'notifications/read');
  expect(counts).toMatchObject({ takedowns: 0, requests: 0 });
});
