import { expect, test, vi } from 'vitest';
import { migrate } from '#portal/store/migrations/migrate.ts';
import { sqliteSignalStore } from '#portal/store/signals/sqlite/sqlite-signal-store.ts';
import { removeLabels } from '../support/earlier-versions.ts';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const CVE = 'CVE-2030-0001';
const WITH_CVE = `access AND vulnerabilities.name:${CVE}`;

function post(author: string, fields: object) {
  return signalLine(author, { author, ...fields });
}

/** The list and the aggregation reach the text index by different ways, and must agree. */
async function found(portal: TestPortal, filter: string, tz = 'UTC') {
  const { data } = await portal.get('signals', { filter, tz });
  const { total } = await portal.get('signals', { filter, tz, agg: 'category', length: 0 });
  expect(total).toBe(data.length);
  return data.map(({ author }): string => author).toSorted();
}

async function withPosts() {
  const portal = await freshPortal();
  await portal.import(
    jsonLines(
      post('named', { title: `Access through ${CVE}`, collector: 'Dark "Forum", east' }),
      post('plain', { title: 'Access for sale', collector: 'dark' }),
      post('other', { title: `Patch for ${CVE}`, collector: 'dark' }),
    ),
  );
  return portal;
}

test('a word with a keyword finds just that keyword, whatever its case or punctuation', async () => {
  const portal = await withPosts();
  const east = String.raw`"dark \"FORUM\", east"`;
  expect(await found(portal, 'access AND collector:DARK')).toEqual(['plain']);
  expect(await found(portal, `access AND collector:${east}`)).toEqual(['named']);
  expect(await found(portal, `access AND collector:(dark OR ${east})`)).toEqual(['named', 'plain']);
  expect(await found(portal, 'access AND collector:east')).toEqual([]);
});

test('a word with an entity follows mentions as they come and go', async () => {
  const portal = await withPosts();
  await portal.import(kevRelease([kevEntry(CVE)]));
  expect(await found(portal, WITH_CVE)).toEqual(['named']);

  const [{ id }] = (await portal.get('catalog/vulnerabilities')).data;
  await sqliteSignalStore(portal.portal.db).saveMentions([
    { sequence: 1, entities: {} },
    { sequence: 2, entities: { vulnerabilities: [id] } },
  ]);
  expect(await found(portal, WITH_CVE)).toEqual(['plain']);
  expect(await found(portal, 'access')).toEqual(['named', 'plain']);
});

test.each([
  ['[2026-03-01 TO 2026-03-01]', 'UTC', ['first', 'last']],
  ['{2026-03-01T00:00:00Z TO *]', 'UTC', ['last', 'next']],
  ['[* TO 2026-03-01T23:59:59.500Z]', 'UTC', ['ancient', 'first']],
  ['[1970-01-01 TO 2026-03-01]', 'UTC', ['first', 'last']],
  ['[2026-03-02 TO *]', 'Asia/Tokyo', ['last', 'next']],
  ['[2026-03-01 TO 2026-03-01]', 'America/Lima', ['first', 'last']],
])('a word within %s in %s keeps to the ends of that period', async (period, tz, expected) => {
  const times = {
    ancient: '1969-06-01T10:00:00Z',
    first: '2026-03-01T00:00:00.000Z',
    last: '2026-03-01T23:59:59.999Z',
    next: '2026-03-02T00:00:00.000Z',
  };
  const portal = await freshPortal();
  const posts = Object.entries(times).map(([name, timestamp]) =>
    post(name, { title: 'Access', timestamp }),
  );
  await portal.import(jsonLines(...posts));
  expect(await found(portal, `access AND @timestamp:${period}`, tz)).toEqual(expected);
});

test.each(['"@collector:6461726b"', '6461726b', 'collector', 'categ*', '"@vulnerabilities"'])(
  'a search for %s finds no label',
  async (filter) => {
    expect(await found(await withPosts(), filter)).toEqual([]);
  },
);

test("words find no other client's signal, from the moment that one is stored", async () => {
  const portal = await withPosts();
  const [ours, theirs] = [
    await portal.asNewClient('Elmfield'),
    await portal.asNewClient('Oakmere'),
  ];
  expect(await found(ours, 'access AND collector:dark')).toEqual(['plain']);

  await theirs.import(jsonLines(post('theirs', { title: 'Access for sale', collector: 'dark' })));
  for (const filter of ['access AND collector:dark', 'sale AND collector:dark', 'sale']) {
    expect(await found(ours, filter)).toEqual(['plain']);
    expect(await found(theirs, filter)).toEqual(['plain', 'theirs']);
  }
});

test("words need no roll-up until a signal is stored that is not the asker's to see", async () => {
  const portal = await withPosts();
  const { db } = portal.portal;
  const reads = vi.spyOn(db, 'get');
  const hasReadBlocks = () => reads.mock.calls.some(([{ text }]) => text.includes('layout'));
  expect((await portal.get('signals', { filter: 'access AND collector:dark' })).total).toBe(1);
  expect(hasReadBlocks()).toBe(false);

  await (await portal.asNewClient('Oakmere')).import(jsonLines(post('theirs', { title: 'Sale' })));
  expect((await portal.get('signals', { filter: 'sale' })).total).toBe(1);
  expect(hasReadBlocks()).toBe(true);
});

test('the upgrade labels signals that were indexed by their words alone', async () => {
  const portal = await withPosts();
  await portal.import(kevRelease([kevEntry(CVE)]));
  const { db } = portal.portal;
  await removeLabels(db);
  expect(await found(portal, 'access AND collector:dark')).toEqual([]);

  await migrate(db);
  expect(await found(portal, 'access AND collector:dark')).toEqual(['plain']);
  expect(await found(portal, WITH_CVE)).toEqual(['named']);
});
