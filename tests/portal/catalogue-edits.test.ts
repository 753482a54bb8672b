import { expect, test } from 'vitest';
import { cluster, clusterValue, cveRecord } from '../support/invented-catalogues.ts';
import { victim } from '../support/invented-data.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const ACTORS = 'catalog/threat_actors';

function release(version: number, sectors = ['Energy', 'Bank']) {
  const meta = { country: 'FR', 'targeted-sector': sectors };
  const description = `Release ${version}`;
  return cluster('threat-actor', [clusterValue('Slate Heron', meta, { description })], version);
}

async function idOf(portal: TestPortal, catalogue: string, name: string): Promise<number> {
  const entries = await portal.list(`catalog/${catalogue}`, `name:"${name}"`);
  return entries.find((entry) => entry.name === name).id;
}

test('edited fields and links survive an import, which still brings what is new', async () => {
  const portal = await freshPortal();
  await portal.import(release(1));
  await portal.call('PATCH', `${ACTORS}/${await idOf(portal, 'threat_actors', 'Slate Heron')}`, {
    threat_actor_capability: 'advanced',
    locations: [await idOf(portal, 'countries', 'Spain')],
    industries: [await idOf(portal, 'sectors', 'Energy'), await idOf(portal, 'sectors', 'Health')],
  });
  await portal.import(release(2, ['Energy', 'Bank', 'Retail']));

  expect(await portal.only(ACTORS, '', 'industries')).toMatchObject({
    description: 'Release 2',
    threat_actor_capability: 'advanced',
    locations: [{ name: 'Spain' }],
    industries: [{ name: 'Energy' }, { name: 'Health' }, { name: 'Retail' }],
    relevant_locations: [],
  });
  expect(await portal.total(ACTORS, 'industries.name:Banking')).toBe(0);
});

test('a link that was taken off can be put back', async () => {
  const portal = await freshPortal();
  await portal.import(release(1));
  const { id, locations } = await portal.only(ACTORS);
  const route = `${ACTORS}/${id}`;

  expect((await portal.call('PATCH', route, { locations: [] })).locations).toEqual([]);
  expect(await portal.total(ACTORS, 'locations:*')).toBe(0);
  const restored = await portal.call('PATCH', route, { locations: [locations[0].id] });
  expect(restored.locations).toEqual(locations);
});

test("a group's inferred malware can be taken off, and stays off", async () => {
  const portal = await freshPortal();
  await portal.import(cluster('ransomware', [clusterValue('CinderLock')]));
  await portal.import([victim('Northwind')]);
  const { id } = await portal.only(ACTORS, 'malware_kits:*');

  await portal.call('PATCH', `${ACTORS}/${id}`, { malware_kits: [] });
  await portal.import([victim('Contoso')]);
  expect(await portal.total(ACTORS, 'malware_kits:*')).toBe(0);
});

test('a persona can be linked to its actor from either side', async () => {
  const portal = await freshPortal();
  const actor = await portal.call('POST', ACTORS, { name: 'Slate Heron' });
  const persona = { name: 'heron_sells', threat_actors: [actor.id] };
  const { id } = await portal.call('POST', 'catalog/personas', persona);
  expect((await portal.only(ACTORS, '', 'personas')).personas).toMatchObject([{ id }]);

  await portal.call('PATCH', `${ACTORS}/${actor.id}`, { personas: [] });
  expect((await portal.only('catalog/personas', '', 'threat_actors')).threat_actors).toEqual([]);
});

test('a link to the wrong kind of entry is refused, and nothing is created', async () => {
  const portal = await freshPortal();
  const industries = [await idOf(portal, 'countries', 'Spain')];
  const { status, body } = await portal.send('POST', ACTORS, { name: 'Slate Heron', industries });
  expect(status).toBe(400);
  expect(body.message).toContain('industries');
  expect(await portal.total(ACTORS)).toBe(0);
});

test('a client cannot change a common actor through a persona of its own', async () => {
  const portal = await freshPortal();
  const { id } = await portal.call('POST', ACTORS, { name: 'Slate Heron' });
  const client = await portal.asNewClient('Other');
  const persona = { name: 'heron_sells', threat_actors: [id] };
  expect((await client.send('POST', 'catalog/personas', persona)).status).toBe(403);
});

test('a second entry of the same name is refused', async () => {
  const portal = await freshPortal();
  await portal.import(release(1));
  const { status, body } = await portal.send('POST', ACTORS, { name: 'slate-heron' });
  expect(status).toBe(409);
  expect(body.message).toContain('"Slate Heron" is already in this catalogue');
});

test('a vulnerability created under its CVE id gains what is published later', async () => {
  const portal = await freshPortal();
  const entry = { name: 'cve-2026-0001', title: 'Ours' };
  const { id } = await portal.call('POST', 'catalog/vulnerabilities', entry);
  await portal.import(cveRecord('CVE-2026-0001'));
  const expected = { id, title: 'Ours', description: 'A flaw in the gateway.' };
  expect(await portal.only('catalog/vulnerabilities')).toMatchObject(expected);
});

test("a source's grade is checked, and survives an import", async () => {
  const portal = await freshPortal();
  await portal.import(release(1));
  const route = `catalog/sources/${await idOf(portal, 'sources', 'MISP Galaxy')}`;

  expect((await portal.send('PATCH', route, { reliability: 'G - Good' })).status).toBe(400);
  await portal.call('PATCH', route, { reliability: 'b' });
  await portal.import(release(2));
  expect((await portal.get(route)).reliability).toBe('B - Usually reliable');
});

test('a link taken off a merged entry comes back when its source is taken out', async () => {
  const portal = await freshPortal();
  const { id } = await portal.call('POST', ACTORS, { name: 'Slate Heron' });
  await portal.import(release(1));
  await portal.call('PATCH', `${ACTORS}/${id}`, { locations: [] });
  const { versions } = await portal.only(ACTORS, 'NOT locations:*', 'versions');

  await portal.call('POST', `${ACTORS}/${id}/unmerge`, { id: versions[1].record_id });
  const published = await portal.get(`${ACTORS}/${versions[1].record_id}`);
  expect(published.locations).toMatchObject([{ name: 'France' }]);
});
