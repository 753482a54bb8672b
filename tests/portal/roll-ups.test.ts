import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { signals as collection } from '#portal/collections/signals.ts';
import { ArrivingMentions } from '#portal/ingest/mentions/arriving-mentions.ts';
import { settleCatalogues } from '#portal/ingest/settle-catalogues.ts';
import { openPortal } from '#portal/portal.ts';
import { Database } from '#portal/store/database.ts';
import { migrate, MIGRATIONS } from '#portal/store/migrations/migrate.ts';
import { countByField, parseAggregations } from '#portal/store/query/aggregations.ts';
import { portalView } from '#portal/store/scope.ts';
import { listSignals } from '#portal/store/signals/list-signals.ts';
import { signalConditionOf } from '#portal/store/signals/signal-filter.ts';
import { isMergeDue, mergeTextIndex } from '#portal/store/signals/sqlite/merge-text-index.ts';
import { BLOCK_LENGTH } from '#portal/store/signals/sqlite/roll-up-block.ts';
import { rowTest, SIGNALS } from '#portal/store/signals/sqlite/signal-table.ts';
import { sqliteSignalStore } from '#portal/store/signals/sqlite/sqlite-signal-store.ts';
import { sql } from '#portal/store/sql.ts';
import { listQuerySchema } from '#shared/api/basics.ts';
import { signalFields } from '#shared/api/signals.ts';
import { workerFile } from '../support/built-worker.ts';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { RandomSignals } from '../support/random-signals.ts';
import { projectRoot } from '../support/real-data.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';
import { rawKey } from '../support/workspace-folder.ts';

const BEFORE_ROLL_UPS = 16;

/** Leaves sequence numbers unused, so that a few signals lie in several blocks. */
function skipAhead({ portal: { db } }: TestPortal, count: number) {
  return db.write(() => db.run(sql`UPDATE signal_sequence SET latest = latest + ${count}`));
}

/** Makes files of signals with consecutive ids, so that ranges which overlap are corrections. */
function linesFrom(random: RandomSignals) {
  return (from: number, length: number) =>
    jsonLines(...Array.from({ length }, (_, at) => random.line(`s${from + at}`)));
}

test('after rewrites and removals, the roll-up answers as reading every row does', async () => {
  const random = new RandomSignals(17);
  const lines = linesFrom(random);
  const portal = await freshPortal();
  const { db } = portal.portal;
  const store = sqliteSignalStore(db);
  await portal.import(kevRelease([kevEntry('CVE-2030-0001')]));
  for (const from of [0, 100, 150]) {
    await skipAhead(portal, 2000);
    await portal.import(lines(from, 150));
  }
  const removal = await store.removeOld({
    before: '2026-01-01T05:00:00Z',
    spared: new Set(),
    length: 40,
  });
  expect(removal.owners).toHaveLength(40);

  for (let round = 0; round < 100; round++) {
    const { filter, agg, tz } = random.query();
    const principal = { ...portal.principal, timeZone: tz };
    const condition = signalConditionOf({ db, principal }, filter);
    const where = rowTest(condition);
    const rows = db.all<{ id: string; sequence: number }>(sql`
      SELECT id, sequence FROM signals r WHERE ${where} ORDER BY position DESC`);

    const page = await portal.get('signals', { filter, tz, start: 2, length: 7 });
    expect(
      page.data.map(({ id }) => id),
      filter,
    ).toEqual(rows.slice(2, 9).map(({ id }) => id));
    expect(page.total, filter).toBe(rows.length);

    const later = rows.map(({ sequence }) => sequence).filter((sequence) => sequence > 2100);
    const read = await store.readAfter(principal, condition, { sequence: 2100, length: 60 });
    expect(
      read.map(({ sequence }) => sequence),
      filter,
    ).toEqual(later.toSorted((one, other) => one - other).slice(0, 60));

    const [by] = parseAggregations(principal, collection, agg);
    if (!('field' in by)) continue;
    const { aggregations } = await portal.get('signals', { filter, agg, tz, length: 0 });
    const counted = countByField(db, { table: SIGNALS, from: sql`signals r`, where }, by);
    expect(aggregations[by.name], `${filter} by ${agg} in ${tz}`).toEqual(counted);
  }
});

test('a list that is asked for again follows arrivals, corrections, mentions and removals', async () => {
  const random = new RandomSignals(23);
  const lines = linesFrom(random);
  const portal = await freshPortal();
  const { db } = portal.portal;
  const queries = Array.from({ length: 60 }, () => random.query());
  const old = { before: '2026-01-01T05:00:00Z', spared: new Set<string>(), length: 20 };
  const changes = [
    () => portal.import(lines(0, 4)),
    () => portal.import(lines(4, 100)),
    () => portal.import(lines(104, 1)),
    () => skipAhead(portal, 1900).then(() => portal.import(lines(105, 60))),
    () => portal.import(lines(165, 5)),
    () => portal.import(lines(300, 120)),
    () => portal.import(lines(90, 30)),
    () => portal.import(kevRelease([kevEntry('CVE-2030-0001')])),
    () => sqliteSignalStore(db).removeOld(old),
    () => portal.import(lines(200, 10)),
  ];

  for (const change of changes) {
    await change();
    // What is remembered belongs to one connection, so another works each answer out afresh.
    const fresh = new Database(portal.database);
    for (const { filter, sort, tz } of queries) {
      const principal = { ...portal.principal, timeZone: tz };
      const query = listQuerySchema.parse({ filter, sort, length: '5' });
      const [again, afresh] = await Promise.all(
        [db, fresh].map((each) =>
          listSignals({ db: each, principal, signals: sqliteSignalStore(each) }, query),
        ),
      );
      expect(again, `${filter} by ${sort}`).toEqual(afresh);
    }
    fresh.close();
  }
});

test.each(['secret', 'secr*'])(
  'asking again for %s never takes an old signal for the arrival that has its slot',
  async (filter) => {
    const portal = await freshPortal();
    const theirs = await portal.asNewClient('Oakmere');
    const post = (id: string, title: string) => jsonLines(signalLine(id, { title }));
    await theirs.import(post('theirs', 'Secret merger'));
    await skipAhead(portal, BLOCK_LENGTH - 2);
    await portal.import(post('first', 'Nothing'));
    for (const id of ['second', 'third', 'fourth']) {
      expect(await portal.get('signals', { filter })).toMatchObject({ data: [], total: 0 });
      await portal.import(post(id, 'Nothing'));
    }
  },
);

test('an import that has grown the text index enough merges it, and searches find the same', async () => {
  const portal = await freshPortal();
  const { db } = portal.portal;
  const post = (id: number) => jsonLines(signalLine(`s${id}`, { title: `Access number${id}` }));
  const segments = () =>
    db.one<{ count: number }>(sql`SELECT count(DISTINCT segid) AS count FROM signals_text_idx`)
      .count;
  for (const id of [1, 2, 3]) await portal.import(post(id));
  expect(segments()).toBe(3);

  await skipAhead(portal, 20_000);
  await mergeTextIndex(db, () => false);
  expect(isMergeDue(db)).toBe(true);
  await portal.import(post(4));
  expect([segments(), isMergeDue(db)]).toEqual([1, false]);
  expect((await portal.get('signals', { filter: 'access' })).total).toBe(4);
  expect((await portal.get('signals', { filter: 'number2' })).total).toBe(1);

  await skipAhead(portal, 19_999);
  expect(isMergeDue(db)).toBe(false);
  await sqliteSignalStore(db).saveMentions([{ sequence: 1, entities: { sectors: [900_000] } }]);
  expect(isMergeDue(db)).toBe(true);
});

test('a merge that fails does not fail its import, and the next import makes up for it', async () => {
  const portal = await freshPortal();
  const { db } = portal.portal;
  await skipAhead(portal, 20_000);
  db.runScript(`
    CREATE TRIGGER no_merge BEFORE INSERT ON settings WHEN new.name = 'signals_merged_through'
    BEGIN SELECT raise(ABORT, 'no room'); END`);
  await portal.import(jsonLines(signalLine('first')));
  expect([(await portal.get('signals')).total, isMergeDue(db)]).toEqual([1, true]);

  db.runScript('DROP TRIGGER no_merge');
  await portal.import(jsonLines(signalLine('second')));
  expect([(await portal.get('signals')).total, isMergeDue(db)]).toEqual([2, false]);
});

test('storing a signal, and seeking one by its marking, never read every record', async () => {
  const portal = await freshPortal();
  const { db } = portal.portal;
  const stores = { ...portalView(db, portal.principal.clientId), signals: sqliteSignalStore(db) };
  await portal.import(jsonLines(signalLine('one')));
  const asked = vi.spyOn(db, 'all');
  await settleCatalogues(stores);
  await ArrivingMentions.open(stores);
  await portal.get('signals', { filter: 'tlp:RED' });

  const statements = asked.mock.calls.map(([statement]) => statement);
  const plans = statements.flatMap((each) => db.all(sql`EXPLAIN QUERY PLAN ${each}`));
  expect(plans).toContainEqual(
    expect.objectContaining({ detail: expect.stringContaining('entries_by') }),
  );
  expect(plans.filter(({ detail }) => /^SCAN (r|kit|actor|asked)$/.test(detail))).toEqual([]);
});

test('a remembered count is dropped when a signal arrives, and is never shown to another client', async () => {
  const portal = await freshPortal();
  const theirs = await portal.asNewClient('Oakmere');
  const counts = async (asker: TestPortal) =>
    (await asker.get('signals', { agg: 'collector', length: 0 })).aggregations.collector;
  const listed = async (asker: TestPortal) => (await asker.get('signals', { length: 2 })).total;

  await portal.import(jsonLines(signalLine('one', { collector: 'chat' })));
  expect(await counts(portal)).toMatchObject([{ count: 1 }]);
  await portal.import(jsonLines(signalLine('two', { collector: 'chat' })));
  expect(await counts(portal)).toMatchObject([{ count: 2 }]);
  expect([await listed(theirs), await listed(portal)]).toEqual([2, 2]);
  await theirs.import(jsonLines(signalLine('three', { collector: 'chat' })));
  expect([await counts(theirs), await counts(portal)]).toMatchObject([
    [{ count: 3 }],
    [{ count: 2 }],
  ]);
  expect([await listed(theirs), await listed(portal)]).toEqual([3, 2]);
});

test('signals that were stored before roll-ups open whole, in the same order', async () => {
  const database = { file: path.join(scratchFolder(), 'portal.db'), key: null };
  const old = new Database(database);
  await migrate(old, MIGRATIONS.slice(0, BEFORE_ROLL_UPS));
  const times = [
    '2026-03-02T10:00:00.000Z',
    '2026-02-01T10:00:00.000Z',
    '2026-03-02T10:00:00.000Z',
  ];
  const stored = times.map((timestamp, at) =>
    signalFields.parse({
      id: `s${at}`,
      title: `Access ${at}`,
      timestamp,
      ingested_at: timestamp,
      collector: 'forum',
      category: 'forum',
    }),
  );
  await old.write(() => {
    for (const [at, fields] of stored.entries()) {
      const rowId = (Date.parse(fields.timestamp) / 1000) * 2 ** 20 + at;
      old.run(sql`
        INSERT INTO signals VALUES (${rowId}, ${fields.id}, 0, ${at + 1}, '2026', 'digest',
          '{"sectors":[900000,900001]}', ${JSON.stringify(fields)}, '{"was":1}', '{"sectors":[900000]}')`);
    }
    old.run(sql`UPDATE signal_sequence SET latest = ${stored.length}`);
  });
  old.close();

  const owner = new TestPortal(await openPortal({ database, workerFile }), database);
  onTestFinished(() => owner.portal.close());
  const page = await owner.get('signals', { filter: 'access', agg: 'timestamp', include: 'raw' });
  expect(page.data).toMatchObject([2, 0, 1].map((at) => ({ ...stored[at], raw: { was: 1 } })));
  expect(page.aggregations.timestamp).toMatchObject([
    { key: '2026-02', count: 1 },
    { key: '2026-03', count: 2 },
  ]);
  const store = sqliteSignalStore(owner.portal.db);
  const everything = signalConditionOf({ db: owner.portal.db, principal: owner.principal }, '');
  await store.saveMentions([{ sequence: 1, entities: {} }]);
  const kept = await store.readAfter(owner.principal, everything, { sequence: 0, length: 2 });
  expect(kept.map(({ entities }) => entities.sectors)).toEqual([[900_000], [900_000, 900_001]]);
});

// Only Linux lets a process reset and read its peak memory.
const onLinux = test.skipIf(process.platform !== 'linux');

onLinux('the upgrade of an encrypted workspace does not hold its signals in memory', async () => {
  const megabytes = 32;
  const database = { file: path.join(scratchFolder(), 'portal.db'), key: rawKey('ab') };
  const old = new Database(database);
  await migrate(old, MIGRATIONS.slice(0, BEFORE_ROLL_UPS));
  const time = '2026-03-02T10:00:00.000Z';
  const fields = { timestamp: time, ingested_at: time, collector: 'forum', category: 'forum' };
  const data = JSON.stringify(signalFields.parse({ id: 's', title: 'Access', ...fields }));
  await old.write(() => {
    for (let at = 1; at <= megabytes; at++) {
      old.run(sql`
        INSERT INTO signals VALUES (${at}, ${`s${at}`}, 0, ${at}, '2026', 'digest', '{}', ${data},
          json_quote(hex(zeroblob(1 << 19))), NULL)`);
    }
  });
  old.close();

  const upgrade = `
    import { writeFileSync } from 'node:fs';
    import { Database } from './src/portal/store/database.ts';
    import { migrate } from './src/portal/store/migrations/migrate.ts';
    import { peakKilobytes } from './tests/support/peak-memory.ts';
    const peak = () => peakKilobytes() / 1024;
    const db = new Database(${JSON.stringify(database)});
    db.runScript('PRAGMA cache_size = -1000');
    writeFileSync('/proc/self/clear_refs', '5');
    const before = peak();
    await migrate(db);
    console.log(String(peak() - before));`;
  const growth = execFileSync(process.execPath, ['--input-type=module', '--eval', upgrade], {
    cwd: projectRoot,
    encoding: 'utf8',
  });
  expect(Number.parseFloat(growth)).toBeLessThan(megabytes / 2);
});
