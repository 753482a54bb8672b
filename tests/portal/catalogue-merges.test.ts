import { expect, test } from 'vitest';
import { cluster, clusterValue, leakSite } from '../support/invented-catalogues.ts';
import { attackObject, bundleOf, victim } from '../support/invented-data.ts';
import { rawEvent } from '../support/invented-reports.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const ACTORS = 'catalog/threat_actors';
const KITS = 'catalog/malware_kits';

const stoat = bundleOf(
  attackObject('intrusion-set', 'G9001', 'Amber Stoat', { aliases: ['Group 77'] }),
);
const heron = cluster('threat-actor', [clusterValue('Slate Heron', { synonyms: ['Group 77'] })]);

async function portalWith(...files: object[]) {
  const portal = await freshPortal();
  for (const file of files) await portal.import(file);
  return portal;
}

/** For each actor with an alias, the sources that assert it. */
async function whoAsserts(portal: TestPortal, alias: string) {
  const actors = await portal.list(ACTORS, `"${alias}"`, { include: 'versions', sort: 'name' });
  return actors.map(({ name, versions }) => [
    name,
    ...versions.filter(({ fields }) => fields.aliases?.includes(alias)).map(({ source }) => source),
  ]);
}

test('a shared alias finds two actors, and shows who asserted it', async () => {
  const portal = await portalWith(stoat, heron);
  expect(await whoAsserts(portal, 'Group 77')).toEqual([
    ['Amber Stoat', 'mitre-attack'],
    ['Slate Heron', 'misp-galaxy'],
  ]);
});

test("a merge by hand keeps each alias's source, survives an import, and can be undone", async () => {
  const portal = await portalWith(stoat, heron);
  const before = await whoAsserts(portal, 'Group 77');
  const [first, second] = await portal.list(ACTORS);

  await portal.call('POST', `${ACTORS}/${first.id}/merge`, { id: second.id });
  await portal.import({ ...heron, version: 2 });
  const merged = [['Amber Stoat', 'mitre-attack', 'misp-galaxy']];
  expect(await whoAsserts(portal, 'Group 77')).toEqual(merged);

  await portal.call('POST', `${ACTORS}/${first.id}/unmerge`, { id: second.id });
  expect(await whoAsserts(portal, 'Group 77')).toEqual(before);
});

test('an automatic merge that was undone stays undone', async () => {
  const namesake = cluster('threat-actor', [clusterValue('AMBER-STOAT', { country: 'FR' })]);
  const portal = await portalWith(stoat, namesake);
  const { id, versions, locations } = await portal.only(ACTORS, '', 'versions');
  expect(locations).toMatchObject([{ name: 'France' }]);

  await portal.call('POST', `${ACTORS}/${id}/unmerge`, { id: versions[1].record_id });
  await portal.import(namesake);
  expect(await portal.total(ACTORS)).toBe(2);
  expect((await portal.get(`${ACTORS}/${id}`)).locations).toEqual([]);
});

test('a match is withdrawn when a later release makes it ambiguous', async () => {
  const meta = { synonyms: ['Amber Stoat'] };
  const rivals = [clusterValue('Red Vole', meta), clusterValue('Grey Vole', meta)];
  const portal = await portalWith(stoat, cluster('threat-actor', rivals.slice(0, 1)));
  expect(await portal.names(ACTORS)).toEqual(['Amber Stoat']);

  await portal.import(cluster('threat-actor', rivals, 2));
  expect(await portal.names(ACTORS)).toEqual(['Amber Stoat', 'Grey Vole', 'Red Vole']);
});

test('a name that one source lists twice is one entry, unless it has two ids', async () => {
  const portal = await portalWith(
    cluster('tool', [clusterValue('Night Ivy')]),
    cluster('rat', [clusterValue('NightIvy')]),
    bundleOf(
      attackObject('malware', 'S9001', 'NightIvy'),
      attackObject('malware', 'S9002', 'Twin'),
      attackObject('malware', 'S9003', 'Twin'),
    ),
  );
  expect(await portal.list(KITS)).toMatchObject([
    { name: 'NightIvy', external_id: 'S9001', type: 'RAT' },
    { name: 'Twin' },
    { name: 'Twin' },
  ]);
});

test('ransomware stays apart from a namesake that is described as something else', async () => {
  const portal = await portalWith(
    bundleOf(
      attackObject('malware', 'S9001', 'Ember', { description: 'A Linux backdoor.' }),
      attackObject('intrusion-set', 'G9001', 'Ember', { description: 'Spies on embassies.' }),
    ),
    cluster('ransomware', [clusterValue('Ember')]),
    [victim('Northwind', { group: 'ember' })],
  );
  expect(await portal.total(ACTORS)).toBe(2);
  expect(await portal.total(KITS)).toBe(2);
  const group = await portal.only(ACTORS, 'malware_kits:*', 'malware_kits');
  expect(group).toMatchObject({ name: 'ember', malware_kits: [{ type: 'Ransomware' }] });
});

test("an analyst's entry is joined by a publisher's of the same name", async () => {
  const portal = await freshPortal();
  const { id } = await portal.call('POST', ACTORS, { name: 'Amber Stoat', description: 'Ours' });
  await portal.import(stoat);
  expect(await portal.only(ACTORS)).toMatchObject({
    id,
    description: 'Ours',
    external_id: 'G9001',
  });
});

const leakSiteFiles = [
  [victim('Northwind')],
  [leakSite('cinderlock', { altname: 'Ashlock', description: 'Active<br>since 2025.' })],
  cluster('ransomware', [clusterValue('CinderLock Ransomware')]),
  [{ post_title: 'Contoso', group_name: 'CinderLock', discovered: '2022-05-01 10:00:00.12345' }],
];

test.each([
  ['first to last', leakSiteFiles],
  ['last to first', leakSiteFiles.toReversed()],
])('a leak-site group is one actor, with its victims and its malware: %s', async (_, files) => {
  const portal = await portalWith(...files);
  const group = await portal.only(ACTORS, '', 'malware_kits');
  expect(group).toMatchObject({
    aliases: ['Ashlock'],
    description: 'Active\nsince 2025.',
    malware_kits: [{ name: 'CinderLock Ransomware' }],
    sources: [{ name: 'ransomware.live' }, { name: 'ransomwatch' }],
  });
  const victims = await portal.names('signals', `threat_actors.id:${group.id}`);
  expect(victims).toEqual(['Northwind', 'Contoso']);
});

test("a client's user who is no analyst cannot create, edit, merge or unmerge", async () => {
  const portal = await freshPortal();
  const user = await portal.asNewClient('Northwind', { roles: ['ROLE_CLIENT_USER'] });
  await user.import(stoat);
  await user.import(heron);
  const [first, second] = await user.list(ACTORS);

  const replies = [
    await user.send('POST', ACTORS, { name: 'Mine' }),
    await user.send('PATCH', `${ACTORS}/${first.id}`, { name: 'Mine' }),
    await user.send('POST', `${ACTORS}/${first.id}/merge`, { id: second.id }),
    await user.send('POST', `${ACTORS}/${first.id}/unmerge`, { id: second.id }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  expect(await user.names(ACTORS)).toEqual(['Amber Stoat', 'Slate Heron']);
});

test.each([
  ['Hacktivists known for defacements and data leaks.', 2],
  ['A ransomware operation.', 1],
  ['They extort hospitals.', 1],
  ['The group sells stolen databases.', 1],
])(
  'a leak-site group joins a namesake only if that is in its trade: %s',
  async (description, total) => {
    const namesake = clusterValue('CinderForce', { country: 'MY' }, { description });
    const portal = await portalWith(cluster('threat-actor', [namesake]), [leakSite('cinderforce')]);
    expect(await portal.total(ACTORS)).toBe(total);
  },
);

test('a sentence about ransomware names the leak-site group, and not its namesake', async () => {
  const hacktivists = clusterValue('CinderForce', {}, { description: 'Defaces websites.' });
  const portal = await portalWith(
    cluster('threat-actor', [hacktivists]),
    [leakSite('cinderforce')],
    rawEvent(1, 'CinderForce ransomware returns'),
  );
  const report = await portal.only('issue/raw_intel');
  expect(report.threat_actors).toMatchObject([{ name: 'cinderforce' }]);
});
