import { expect, test } from 'vitest';
import { cluster, clusterValue } from '../support/invented-catalogues.ts';
import { freshPortal } from '../support/test-portal.ts';

const ACTORS = 'catalog/threat_actors';

const heron = clusterValue('Slate Heron', {
  country: 'FR',
  'cfr-suspected-victims': ['Russian Federation', 'Germany', 'Northwind Bank'],
  'targeted-sector': 'Pharmacy',
  'cfr-type-of-incident': 'Espionage',
  capabilities: 'Watering holes',
  refs: ['https://vendor.example/heron', 'http://heron.onion/', 'A book'],
});

test("an actor's country is its origin, and only its victims are targets", async () => {
  const portal = await freshPortal();
  const report = await portal.import(cluster('threat-actor', [heron, { uuid: 'nameless' }]));

  expect(report).toMatchObject({ added: 1, skipped: 1 });
  expect(report?.notes.join()).toContain('Northwind Bank');
  expect(await portal.only(ACTORS)).toMatchObject({
    locations: [{ name: 'France' }],
    relevant_locations: [{ name: 'Germany' }, { name: 'Russia' }],
    relevant_industry_sectors: [{ name: 'Pharmaceuticals' }],
    threat_actor_intent: 'Espionage',
    threat_actor_motivation: null,
    threat_actor_capability: null,
    references: ['https://vendor.example/heron'],
    updated_at: null,
  });
});

test('a parent sector or region matches its children', async () => {
  const portal = await freshPortal();
  await portal.import(cluster('threat-actor', [heron]));
  await portal.call('PUT', 'profile', {
    industry_sectors: ['Health'],
    locations: ['Western Europe'],
  });

  expect(await portal.only(ACTORS)).toMatchObject({
    relevant_industry_sectors: [{ name: 'Pharmaceuticals', matches: true }],
    relevant_locations: [
      { name: 'Germany', matches: true },
      { name: 'Russia', matches: false },
    ],
  });
});

test('an older release does not replace a newer one', async () => {
  const portal = await freshPortal();
  await portal.import(cluster('threat-actor', [{ ...heron, description: 'New' }], 10));
  await portal.import(cluster('threat-actor', [{ ...heron, description: 'Old' }], 9));
  expect((await portal.only(ACTORS)).description).toBe('New');
});

test('malware that names its user is linked from that actor', async () => {
  const portal = await freshPortal();
  const related = [{ 'dest-uuid': heron.uuid, type: 'used-by' }];
  await portal.import(cluster('rat', [clusterValue('NightIvy', {}, { related })]));
  await portal.import(cluster('threat-actor', [heron]));
  const { malware_kits: kits } = await portal.only(ACTORS, '', 'malware_kits');
  expect(kits).toMatchObject([{ name: 'NightIvy', type: 'RAT' }]);
});

test('a sector cluster adds its words to the shipped sectors', async () => {
  const portal = await freshPortal();
  const before = await portal.names('catalog/sectors');
  const values = [
    clusterValue('Bank', { synonyms: ['Lender', 'Retail'] }),
    clusterValue('Unknown'),
  ];

  expect(await portal.import(cluster('sector', values))).toMatchObject({ added: 1, skipped: 1 });
  expect(await portal.names('catalog/sectors')).toEqual(before);
  const banking = await portal.only('catalog/sectors', 'aliases:Lender');
  expect(banking.name).toBe('Banking');
  expect(banking.aliases).not.toContain('Retail');
});

test('a cluster with no catalogue is refused by its type', async () => {
  const portal = await freshPortal();
  const report = await portal.import(cluster('firearms', [clusterValue('Musket')]));
  expect(report?.error?.message).toContain('MISP galaxy cluster of type "firearms"');
});

test('a cluster is credited to its own publisher', async () => {
  const portal = await freshPortal();
  const credits = {
    Amber: 'Vendor One',
    Grey: 'Various',
    Red: 'MISP Project',
    Slate: 'Vendor Two',
  };
  for (const [name, source] of Object.entries(credits)) {
    const actor = clusterValue(name, { synonyms: ['Group 77'] });
    await portal.import({ ...cluster('threat-actor', [actor]), source });
  }

  expect(await portal.list(ACTORS)).toMatchObject([
    { name: 'Amber', sources: [{ name: 'Vendor One' }], tlp: null },
    { name: 'Grey', sources: [{ name: 'MISP Galaxy' }], tlp: 'CLEAR' },
    { name: 'Red', sources: [{ name: 'MISP Galaxy' }], tlp: 'CLEAR' },
    { name: 'Slate', sources: [{ name: 'Vendor Two' }], tlp: null },
  ]);
});
