// The contract of a signal store. `npm test` runs it on SQLite, and `test:opensearch` on OpenSearch.
import { beforeAll, describe, expect, test } from 'vitest';
import { EVERYTHING } from '#portal/store/query/condition.ts';
import { signalStoreOf } from '#portal/store/signals/choose-signal-store.ts';
import type { NewSignal } from '#portal/store/signals/signal-store.ts';
import { signalFields } from '#shared/api/signals.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const SEEN = '2026-05-01T08:00:00.000Z';
const FIRST_TEN = { where: EVERYTHING, sort: [], start: 0, length: 10, withOriginal: false };

function newSignal(id: string, changes: Partial<NewSignal> = {}, fields = {}): NewSignal {
  const given = {
    id,
    title: id,
    timestamp: SEEN,
    ingested_at: SEEN,
    collector: 'forum',
    category: 'forum',
  };
  const stamp = { sourceDate: '2026-01-02', digest: 'first' };
  return {
    owner: 0,
    entities: {},
    fields: signalFields.parse({ ...given, ...fields }),
    ...stamp,
    ...changes,
  };
}

async function freshStore() {
  const { portal, principal } = await freshPortal();
  const store = signalStoreOf(portal.db);
  const after = (sequence: number, length = 100) =>
    store.readAfter(principal, EVERYTHING, { sequence, length });
  return { store, principal, after };
}

describe('writing', () => {
  test("the newest version by the source's date wins, and a repeat changes nothing", async () => {
    const { store, after } = await freshStore();
    const save = async (sourceDate: string, digest: string) =>
      (await store.save([newSignal('a', { sourceDate, digest }, { title: digest })])).outcomes[0];

    expect(await save('2026-01-02', 'first')).toBe('added');
    expect(await save('2026-01-01', 'older')).toBe('unchanged');
    expect(await save('2026-01-09', 'first')).toBe('unchanged');
    expect(await save('2026-01-05', 'in between')).toBe('unchanged');
    expect(await save('2026-01-09', 'corrected')).toBe('updated');
    expect(await after(0)).toMatchObject([{ fields: { title: 'corrected' } }]);
  });

  test('an update keeps when the signal was first seen, and is read again after a cursor', async () => {
    const { store, after } = await freshStore();
    await store.save([newSignal('a', {}, { undated: true }), newSignal('b')]);
    const cursor = await store.latestSequence(0);
    const later = {
      undated: true,
      timestamp: '2026-06-01T08:00:00.000Z',
      ingested_at: '2026-06-01T08:00:00.000Z',
    };
    await store.save([newSignal('a', { digest: 'second' }, later), newSignal('b')]);

    expect(await after(cursor)).toMatchObject([
      { fields: { id: 'a', timestamp: SEEN, ingested_at: SEEN } },
    ]);
    expect(await store.latestSequence(1)).toBe(0);
  });

  test('writes at the same time are all read once, in order, page by page', async () => {
    const { store, after } = await freshStore();
    const batches = ['a', 'b', 'c'].map((name) =>
      [1, 2, 3].map((number) => newSignal(name + number)),
    );
    await Promise.all(batches.map((batch) => store.save(batch)));

    const ids: string[] = [];
    for (
      let page = await after(0, 4);
      page.length > 0;
      page = await after(page.at(-1)?.sequence ?? 0, 4)
    ) {
      ids.push(...page.map(({ fields }) => fields.id));
    }
    expect(ids.toSorted()).toEqual(batches.flat().map(({ fields }) => fields.id));
  });

  test('old signals are removed in batches, but for the spared, and do not come back', async () => {
    const { store, after } = await freshStore();
    const before = '2026-06-01T00:00:00.000Z';
    const today = { timestamp: before, ingested_at: before };
    await store.save([
      ...['old', 'cited'].map((id) => newSignal(id)),
      newSignal('undated', { owner: 7 }, { undated: true }),
      newSignal('recent', {}, today),
    ]);
    const batch = { before, spared: new Set(['cited']), length: 2 };
    const first = await store.removeOld(batch);
    expect(first.owners).toEqual([0]);
    expect(await store.removeOld({ ...batch, after: first.next })).toEqual({ owners: [7] });
    expect((await after(0)).map(({ fields }) => fields.id)).toEqual(['cited', 'recent']);

    const again = [
      newSignal('old'),
      newSignal('undated', {}, { ...today, undated: true }),
      newSignal('cited', { digest: 'corrected' }),
    ];
    expect((await store.save(again, before)).outcomes).toEqual(['expired', 'expired', 'updated']);
    expect((await store.save(again, SEEN)).outcomes).toEqual(['added', 'added', 'unchanged']);
  });

  test('mentions replace earlier mentions, and leave what the source stated', async () => {
    const { store, principal, after } = await freshStore();
    await store.save([
      newSignal('a', { entities: { threat_actors: [1] }, original: { deep: [1] } }),
    ]);
    const [{ sequence }] = await after(0);
    const mention = (id: number) =>
      store.saveMentions([{ sequence, entities: { threat_actors: [id] } }]);

    expect([await mention(2), await mention(3), await mention(3)]).toEqual([1, 1, 0]);
    const aggregations = [{ collection: 'threat_actors' }];
    const search = { ...FIRST_TEN, withOriginal: true, aggregations };
    expect(await store.search(principal, search)).toMatchObject({
      signals: [{ sequence, original: { deep: [1] } }],
      counts: [
        [
          { key: 1, count: 1 },
          { key: 3, count: 1 },
        ],
      ],
    });
  });

  test("no way of reading shows another client's signal", async () => {
    const { store, principal, after } = await freshStore();
    const attributes = { hostname: ['a.example'] };
    await store.save([
      newSignal('theirs', { owner: 7, entities: { sectors: [1], countries: [2] } }, { attributes }),
    ]);
    const page = { sequence: 0, length: 10 };
    const sequence = await store.latestSequence(7);

    const search = { ...FIRST_TEN, aggregations: [{ collection: 'sectors' }] };
    expect(await store.search(principal, search)).toEqual({ signals: [], total: 0, counts: [[]] });
    for (const found of await Promise.all([
      after(0),
      store.countPairs(principal.clientId, EVERYTHING, ['sectors', 'countries']),
      store.hostNamesAfter(principal, page),
      store.readAt(principal, EVERYTHING, sequence),
    ])) {
      expect(found).toEqual([]);
    }
    const owner = { ...principal, clientIds: [7] };
    expect(await store.hostNamesAfter(owner, page)).toMatchObject([{ hosts: ['a.example'] }]);
  });

  test('a total is exact up to 10,000, and a list can be paged past that', async () => {
    const { store, principal } = await freshStore();
    const signals = Array.from({ length: 10_005 }, (_, number) => newSignal(`s${number}`));
    while (signals.length > 0) await store.save(signals.splice(0, 500));
    const found = await store.search(principal, { ...FIRST_TEN, start: 10_003 });

    expect(found.total).toBe(10_001);
    expect(found.signals.map(({ fields }) => fields.id)).toEqual(['s1', 's0']);
  });
});

describe('querying', () => {
  let portal: TestPortal;
  beforeAll(async () => {
    portal = await TestPortal.open();
    await portal.import(
      jsonLines(
        signalLine('late', {
          timestamp: '2026-03-31T23:30:00Z',
          author: 'Zed',
          tags: ['Sale', 'vpn'],
          text: 'Access to pay.shop.example from 203.0.113.9',
        }),
        signalLine('day', {
          timestamp: '2026-03-31',
          author: 'amy',
          tags: ['Sale'],
          text: '偽サイトを発見 утечка данных',
        }),
        signalLine('old', {
          timestamp: '2025-12-01T10:00:00Z',
          language: 'EN',
          text: `Version 1.203.0.113.9 ${'x'.repeat(40_000)}`,
        }),
      ),
    );
    return () => portal.close();
  });

  test.for([
    ['', 'late day old'],
    ['shop.example', 'late'],
    ['203.0.113[.]9', 'late'],
    ['access-to-pa*', 'late'],
    ['サイト', 'day'],
    ['утеч*', 'day'],
    ['text:sale', ''],
    ['tags:sale NOT tags:vpn', 'day'],
    ['language:en', 'old'],
    ['NOT author:*', 'old'],
    ['author:[a TO b]', 'day'],
    ['@timestamp:2026-03', 'late day'],
    ['undated:false AND xxx*', 'old'],
  ])('%s finds "%s"', async ([filter, wanted]) => {
    expect((await portal.names('signals', filter)).join(' ')).toBe(wanted);
  });

  test('words can be nested as deep as a filter allows', async () => {
    let filter = 'утечка';
    for (let depth = 0; depth < 30; depth++) {
      filter = `version OR sale AND (${filter})`;
      expect(await portal.names('signals', filter), filter).toEqual(['day', 'old']);
    }
    expect(await portal.total('signals', `NOT (${filter})`)).toBe(1);
  });

  test('a sort ignores case, and puts signals without the field last', async () => {
    expect(await portal.names('signals', '', { sort: 'author' })).toEqual(['day', 'late', 'old']);
    expect(await portal.names('signals', '', { sort: '-author' })).toEqual(['late', 'day', 'old']);
  });

  test('a moment moves with the time zone, and a calendar day does not', async () => {
    const query = { agg: 'timestamp(by:month,limit:2),tags', tz: 'Europe/Berlin' };
    const { aggregations } = await portal.get('signals', query);
    expect(aggregations).toMatchObject({
      timestamp: [
        { key: '2026-03', count: 1 },
        { key: '2026-04', count: 1 },
      ],
      tags: [
        { key: 'Sale', count: 2 },
        { key: 'vpn', count: 1 },
      ],
    });
    expect(await portal.names('signals', '@timestamp:2026-03-31', { tz: 'America/Lima' })).toEqual([
      'late',
      'day',
    ]);
  });
});
