import { expect, test } from 'vitest';
import { ArrivingMentions } from '#portal/ingest/mentions/arriving-mentions.ts';
import { COMMON, portalView } from '#portal/store/scope.ts';
import { signalStoreOf } from '#portal/store/signals/choose-signal-store.ts';
import { signalFields } from '#shared/api/signals.ts';
import { attackObject, bundleOf, kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { jsonLines, rssFeed, rssItem, signalLine } from '../support/invented-signals.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const STORY = 'Amber Stoat, a China-nexus group, targets hospitals in Spain with CVE-2026-1001.';
const FEED = rssFeed(rssItem({ guid: '1', title: 'Campaign', description: STORY }));
const EVENT = {
  Event: {
    uuid: '5d0c8a52-0000-4000-8000-000000000001',
    info: STORY,
    date: '2026-03-01',
    timestamp: '1772359200',
    Attribute: [{ type: 'domain', value: 'stoat.example' }],
  },
};
const STOAT = attackObject('intrusion-set', 'G9001', 'Amber Stoat');
const HERON = attackObject('intrusion-set', 'G9002', 'Slate Heron');
const KEV = kevRelease([kevEntry('CVE-2026-1001')]);

function namesOf(references: { name: string }[]) {
  return references.map(({ name }) => name).toSorted();
}

async function actorsOfSignal(portal: TestPortal) {
  return namesOf((await portal.only('signals')).catalog.threatactor);
}

test.each([
  ['before', [FEED, bundleOf(STOAT), KEV]],
  ['after', [KEV, bundleOf(STOAT), FEED]],
])('a feed item imported %s the catalogues links the same', async (_, files) => {
  const portal = await freshPortal();
  for (const file of files) await portal.import(file);

  const { catalog } = await portal.only('signals', 'threat_actors:"Amber Stoat"');
  expect(namesOf(catalog.vulnerability)).toEqual(['CVE-2026-1001']);
  expect(namesOf(catalog.locations)).toEqual(['China', 'Spain']);
  expect(namesOf(catalog.industry_sectors)).toEqual(['Health']);
  expect(await portal.import(FEED)).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
});

test('a signal that another writer stored unread in the meantime is still linked', async () => {
  const portal = await freshPortal();
  await portal.import(bundleOf(STOAT));
  const { db } = portal.portal;
  const signals = signalStoreOf(db);
  const save = (id: string, title: string) => {
    const time = '2026-03-01T10:00:00.000Z';
    const given = {
      id,
      title,
      timestamp: time,
      ingested_at: time,
      collector: 'chat',
      category: 'chat',
    };
    const fields = signalFields.parse(given);
    return signals.save([{ owner: COMMON, entities: {}, fields, sourceDate: time, digest: id }]);
  };

  const arriving = await ArrivingMentions.open({ ...portalView(db, COMMON), signals });
  await save('theirs', 'Amber Stoat is back');
  await arriving.passOver(await save('ours', 'Nothing is named here'));
  await portal.import(KEV);

  expect(await portal.names('signals', 'threat_actors:"Amber Stoat"')).toEqual([
    'Amber Stoat is back',
  ]);
});

test("a claim that only tags its group counts towards that group's victims, in either order", async () => {
  const catalog = { threatactor: ['Amber Stoat'], locations: ['Spain'] };
  const claim = jsonLines(signalLine('Oakmere', { category: 'ransomware', catalog }));
  for (const files of [
    [claim, bundleOf(STOAT)],
    [bundleOf(STOAT), claim],
  ]) {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { locations: ['Spain'] });
    for (const file of files) await portal.import(file);
    expect(await portal.names('catalog/threat_actors', 'relevant:true')).toEqual(['Amber Stoat']);
  }
});

test('a mention creates no entry', async () => {
  const portal = await freshPortal();
  await portal.import(FEED);
  expect(await portal.total('catalog/vulnerabilities')).toBe(0);
  expect(await portal.total('catalog/threat_actors')).toBe(0);
  expect((await portal.only('signals')).catalog.vulnerability).toEqual([]);
});

test('a link goes when its alias becomes shared', async () => {
  const portal = await freshPortal();
  await portal.import(bundleOf({ ...STOAT, aliases: ['UNC7700'] }));
  await portal.import(jsonLines(signalLine('UNC7700 is back')));
  expect(await actorsOfSignal(portal)).toEqual(['Amber Stoat']);

  await portal.import(bundleOf({ ...HERON, aliases: ['UNC7700'] }));
  expect(await actorsOfSignal(portal)).toEqual([]);
  expect(await portal.total('signals', 'threat_actors:*')).toBe(0);
});

test("a client's signals link to common entries that come later", async () => {
  const portal = await freshPortal();
  const client = await portal.asNewClient('Northwind');
  await client.import(FEED);
  await portal.import(bundleOf(STOAT));
  expect(await actorsOfSignal(client)).toEqual(['Amber Stoat']);
  expect(await portal.total('signals')).toBe(0);
});

test("a leak-site victim's blurb links to nothing", async () => {
  const portal = await freshPortal();
  await portal.import(bundleOf(STOAT));
  await portal.import([victim('Acme', { description: STORY })]);
  expect(await actorsOfSignal(portal)).toEqual(['cinderlock']);
  expect(namesOf((await portal.only('signals')).catalog.locations)).toEqual(['United Kingdom']);
});

test('an earlier report is linked without a new version, and its origin is no target', async () => {
  const portal = await freshPortal();
  await portal.import(EVENT);
  const before = await portal.only('issue/raw_intel');
  const { latest } = await portal.get('changes', { since: 0 });
  await portal.import(bundleOf(STOAT));

  const report = await portal.only('issue/raw_intel');
  expect(namesOf(report.threat_actors)).toEqual(['Amber Stoat']);
  expect(report.version).toBe(before.version);
  expect(await portal.import(EVENT)).toMatchObject({ updated: 0, unchanged: 1 });
  const changes = await portal.get('changes', { since: latest });
  expect(changes.data).toContainEqual(
    expect.objectContaining({ collection: 'raw_intel', id: report.id }),
  );

  const actor = await portal.only('catalog/threat_actors');
  expect(namesOf(actor.relevant_locations)).toEqual(['Spain']);
  expect(namesOf(actor.relevant_industry_sectors)).toEqual(['Health']);

  await portal.import(bundleOf(HERON));
  const later = await portal.get('changes', { since: changes.latest });
  expect(later.data).not.toContainEqual(expect.objectContaining({ collection: 'raw_intel' }));
});

test('mentions follow a merge, and its undoing', async () => {
  const portal = await freshPortal();
  await portal.import(bundleOf(HERON, STOAT));
  await portal.import(FEED);
  await portal.import(EVENT);
  const [stoat, heron] = await portal.list('catalog/threat_actors', '', { sort: 'name' });
  const linkedIds = async () =>
    [
      (await portal.only('signals')).catalog.threatactor,
      (await portal.only('issue/raw_intel')).threat_actors,
    ]
      .flat()
      .map(({ id }) => id);

  const merged = await portal.call('POST', `catalog/threat_actors/${heron.id}/merge`, {
    id: stoat.id,
  });
  expect(await linkedIds()).toEqual([merged.id, merged.id]);
  await portal.call('POST', `catalog/threat_actors/${heron.id}/unmerge`, { id: stoat.id });
  expect(await linkedIds()).toEqual([stoat.id, stoat.id]);
});
