import { afterAll, beforeAll, expect, test } from 'vitest';
import { COLLECTIONS } from '#portal/collections/collections.ts';
import { searchSchema } from '#shared/api/searches.ts';
import { filterFor } from '#shared/search/search-filter.ts';
import { SEARCH_TABS } from '#shared/search/tabs.ts';
import {
  attackObject,
  attackRelationship,
  bundleOf,
  kevEntry,
  kevRelease,
  victim,
} from '../support/invented-data.ts';
import { threeMarkings } from '../support/invented-exchange.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const heron = attackObject('intrusion-set', 'G9002', 'Slate Heron');
const secretKit = attackObject('malware', 'S9999', 'Secretkit');
const privateBundle = bundleOf(
  { ...heron, aliases: ['Secretalias'] },
  secretKit,
  attackRelationship(heron, 'uses', secretKit),
);

let owner: TestPortal;
let mine: TestPortal;
let theirs: TestPortal;

beforeAll(async () => {
  owner = await TestPortal.open();
  mine = await owner.asNewClient('Mine');
  theirs = await owner.asNewClient('Theirs');
  await owner.import(bundleOf(heron));
  await owner.import([victim('Common victim')]);
  await owner.import(kevRelease([kevEntry('CVE-2099-0001')]));
  await mine.call('PUT', 'profile', { names: ['Secretname'], technologies: ['Bastionware'] });
  await mine.import(privateBundle, 'secret.json');
  await mine.import([victim('Secretname', { country: 'JP' })], 'secret.json');
});
afterAll(() => owner.close());

test('a client sees its own data beside the common data', async () => {
  expect(await mine.names('catalog/threat_actors', 'malware_kits:Secretkit')).toEqual([
    'Slate Heron',
  ]);
  expect([await mine.total('signals'), await mine.total('issue/incidents')]).toEqual([2, 2]);
  expect(await mine.names('catalog/threat_actors', 'targeted_locations:JP')).toEqual([
    'cinderlock',
  ]);
});

test.each(Object.values(COLLECTIONS))(
  "$path shows nothing of another client's",
  async ({ name, path, relations }) => {
    const related = Object.keys(relations).join(',');
    const include = name === 'signals' ? 'raw' : `${related},versions,context`;
    const page = await theirs.get(path, { length: 1000, include, agg: related });
    expect(JSON.stringify(page)).not.toMatch(/secret/i);
    expect(await theirs.total(path, 'secret*')).toBe(0);
  },
);

test("relation filters, counts and relevancy ignore another client's links", async () => {
  expect(
    await theirs.total('catalog/threat_actors', 'malware_kits:* OR targeted_locations:JP'),
  ).toBe(0);
  expect(await theirs.total('catalog/vulnerabilities', 'incidents:* OR relevant:true')).toBe(0);
  const group = await theirs.only('catalog/threat_actors', 'cinderlock', 'context');
  expect(group).toMatchObject({
    context: { countries: 1 },
    relevant_locations: [{ evidence: [{ count: 1 }] }],
  });
});

test("another client's records and tasks are 404s, and are not in the change log", async () => {
  const [alert] = await mine.list('issue/incidents');
  const signal = await mine.only('signals', 'Secretname');
  const [task] = (await mine.get('metis/tasks')).data;
  for (const path of [
    `issue/incidents/${alert.id}`,
    `signals/${signal.id}`,
    `metis/tasks/${task.id}`,
  ]) {
    expect((await theirs.send('GET', path)).status).toBe(404);
  }
  expect(
    (await theirs.send('PATCH', `issue/incidents/${alert.id}`, { status: 'resolved' })).status,
  ).toBe(404);
  expect(
    (await theirs.get('changes')).data.filter(({ collection }) => collection === 'incidents'),
  ).toEqual([]);
});

test('only an administrator changes common data', async () => {
  const { id } = await mine.only('catalog/threat_actors', 'heron');
  expect(
    (await mine.send('PATCH', `catalog/threat_actors/${id}`, { name: 'Mine now' })).status,
  ).toBe(403);
});

test('a missing module is a 402, also by way of a relation', async () => {
  const basic = await owner.asNewClient('Basic', { modules: ['MODULE_VULN'] });
  expect(await basic.total('catalog/vulnerabilities')).toBe(1);
  const refused = [
    'signals',
    'catalog/threat_actors',
    ...['filter=threat_actors:*', 'include=threat_actors', 'agg=threat_actors'].map(
      (query) => `catalog/vulnerabilities?${query}`,
    ),
  ];
  for (const path of refused) expect((await basic.send('GET', path)).status).toBe(402);
});

test("a client's entry joins the common one that comes later, and stays private", async () => {
  const portal = await freshPortal();
  const client = await portal.asNewClient('Early');
  await client.import(privateBundle);
  const early = await client.only('catalog/threat_actors');
  await portal.import(bundleOf(heron));

  expect(await client.only('catalog/threat_actors', '', 'malware_kits')).toMatchObject({
    malware_kits: [{ name: 'Secretkit' }],
  });
  expect((await client.get(`catalog/threat_actors/${early.id}`)).name).toBe('Slate Heron');
  expect(await portal.only('catalog/threat_actors', '', 'malware_kits')).toMatchObject({
    aliases: [],
    malware_kits: [],
  });
});

test('industry and location filters work without the module for reports', async () => {
  const client = { clientId: mine.principal.clientId, clientIds: mine.principal.clientIds };
  const basic = await owner.asNewClient('Filtering', { ...client, modules: ['MODULE_VULN'] });
  const japan = await basic.only('catalog/countries', 'external_id:JP');
  const search = searchSchema.parse({ q: '*', locations: [japan.id] });
  const totals = (['incidents', 'takedowns', 'rfis', 'vulnerabilities'] as const).map((tab) =>
    basic.total(SEARCH_TABS[tab].path, filterFor(tab, search)),
  );
  expect(await Promise.all(totals)).toEqual([1, 0, 0, 0]);
  expect((await basic.send('GET', 'issue/incidents?include=raw_intel')).status).toBe(402);
});

test("an analyst of several clients carries nothing from one client's data to another's", async () => {
  const portal = await freshPortal();
  const client = await portal.asNewClient('Client');
  const colleague = await portal.asNewClient('Provider');
  const clientIds = [client.principal.clientId, colleague.principal.clientId];
  const analyst = new TestPortal(portal.portal, portal.database, {
    ...colleague.principal,
    clientIds,
  });
  await client.import(threeMarkings());
  await client.import(privateBundle);

  await analyst.call(
    'POST',
    `issue/raw_intel/${(await client.only('issue/raw_intel')).id}/promote`,
    {},
  );
  expect(await client.total('issue/finished_intel')).toBe(1);
  expect(await colleague.total('issue/finished_intel')).toBe(0);

  const related = [(await client.only('catalog/malware_kits')).id];
  const written = await analyst.send('POST', 'issue/finished_intel', { name: 'Ours', related });
  expect(written.status).toBe(400);
});
