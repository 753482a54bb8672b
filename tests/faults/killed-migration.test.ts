import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withDatabase } from '#backup/database-copy.ts';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import { openPortal } from '#portal/portal.ts';
import type { Database } from '#portal/store/database.ts';
import { migrate, MIGRATIONS, schemaVersion } from '#portal/store/migrations/migrate.ts';
import { sql } from '#portal/store/sql.ts';
import { signalFields } from '#shared/api/signals.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { randomPoint } from '../support/random-point.ts';
import { workerFile } from '../support/built-worker.ts';
import { BEFORE_LABELS, createUnderChaCha, removeLabels } from '../support/earlier-versions.ts';
import { expectIntact } from '../support/integrity.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { TestPortal } from '../support/test-portal.ts';
import { doomedPortal, signalCounts } from './doomed-portal.ts';
import { PATIENCE, Trap } from './trap.ts';

/** Each of the two migrations after it rewrites every alert. */
const OLD_SCHEMA = 6;
const BEFORE_ROLL_UPS = 16;
const RECORDS = 200;
const MOST_TRIES = 10;

function storeOldClaim(db: Database, number: number) {
  const name = `Larkfield ${number}`;
  const time = new Date(Date.UTC(2026, 0, 1 + (number % 60))).toISOString();
  const evidence = [{ label: 'Victim', value: name }];
  const alert = { name, rule: 'leak-site-claim', status: 'new', priority: 'high', evidence };
  db.run(sql`
    INSERT INTO records (collection, owner, data) VALUES ('incidents', 1, ${JSON.stringify(alert)})`);

  const times = { timestamp: time, ingested_at: time };
  const kind = { collector: 'leak-site', category: 'ransomware', tags: [`tag${number % 7}`] };
  const signal = signalFields.parse({ id: `claim${number}`, title: name, ...times, ...kind });
  const rowId = (Date.parse(time) / 1000) * 2 ** 20 + number;
  db.run(sql`
    INSERT INTO signals (row_id, id, owner, sequence, source_date, digest, entities, data)
    VALUES (${rowId}, ${signal.id}, 0, ${number}, ${time}, '', '{}', ${JSON.stringify(signal)})`);
  db.run(sql`INSERT INTO signals_text (rowid, tokens) VALUES (${rowId}, ${name.toLowerCase()})`);
  db.run(sql`UPDATE signal_sequence SET latest = ${number}`);
}

async function makeOldWorkspace(database: DatabaseAccess) {
  vi.stubEnv('WATCHFLOOR_DB_KEY', database.key);
  onTestFinished(() => void vi.unstubAllEnvs());
  await unlockWorkspace(path.dirname(database.file), { createInKeychain: false });
  createUnderChaCha(database);
  await withDatabase(database, async (db) => {
    await migrate(db, MIGRATIONS.slice(0, OLD_SCHEMA));
    await db.write(() => {
      for (let number = 1; number <= RECORDS; number++) storeOldClaim(db, number);
    });
  });
}

function stored(database: DatabaseAccess) {
  return withDatabase(database, (db) => ({
    version: schemaVersion(db),
    schema: db.all(
      sql`SELECT name, sql FROM sqlite_schema WHERE name NOT GLOB 'trap_*' ORDER BY 1`,
    ),
    alerts: db.all(sql`SELECT id, data FROM records WHERE collection = 'incidents' ORDER BY id`),
  }));
}

async function opened(database: DatabaseAccess) {
  const owner = new TestPortal(await openPortal({ database, workerFile }), database);
  const counts = await signalCounts((route) => owner.get(route));
  const found = await owner.total('signals', 'larkfield AND category:ransomware');
  await owner.portal.close();
  return { counts, found, ...(await stored(database)) };
}

test('an upgrade that is killed stays at its last whole step, and the next start finishes it', async () => {
  const { served, database, kill } = doomedPortal();
  await makeOldWorkspace(database);
  const twin = { ...database, file: path.join(scratchFolder(), 'portal.db') };
  copyFileSync(database.file, twin.file);
  const original = await stored(database);
  const folder = path.join(path.dirname(database.file), 'before-upgrade');
  const copies = () => (existsSync(folder) ? readdirSync(folder) : []);
  const hasDraft = () => copies().some((name) => name.endsWith('.partial'));
  const startDoomed = () => expect(served.start()).rejects.toThrow('serve ended');
  const run = (script: string) => withDatabase(database, (db) => db.runScript(script));

  // No trigger fires in the copy that comes first. So it is made long and watched for, and if the
  // kill is late, the trap has kept the migration from changing anything before the next try.
  await run('CREATE TABLE trap_bulk AS SELECT zeroblob(20000000)');
  for (let tries = 0; !hasDraft(); tries++) {
    expect(tries).toBeLessThan(MOST_TRIES);
    const trap = await Trap.set(database, 'UPDATE ON records', 1);
    const ended = startDoomed();
    await vi.waitUntil(() => hasDraft() || trap.hasSprung, { ...PATIENCE, interval: 2 });
    await Promise.all([kill(), ended]);
    await trap.remove();
  }
  await run('DROP TABLE trap_bulk; VACUUM');
  expect(await stored(database)).toEqual(original);

  for (const step of [0, 1]) {
    const number = step * RECORDS + randomPoint(`migration ${step}`, 2, RECORDS);
    const trap = await Trap.set(database, 'UPDATE ON records', number);
    await Promise.all([startDoomed(), trap.killThere(kill)]);
    await withDatabase(twin, (db) => migrate(db, MIGRATIONS.slice(0, OLD_SCHEMA + step)));
    expect(await stored(database)).toEqual(await stored(twin));
  }

  // By this write, the signals have been copied to their new table and are leaving the old one.
  const trap = await Trap.set(database, 'DELETE ON signals', randomPoint('roll-ups', 2, RECORDS));
  await Promise.all([startDoomed(), trap.killThere(kill)]);
  expect((await stored(database)).version).toBe(BEFORE_ROLL_UPS);

  const upgraded = await opened(database);
  expect(upgraded).toMatchObject({ version: MIGRATIONS.length, found: RECORDS });
  expect(upgraded).toEqual(await opened(twin));
  await expectIntact(database);

  expect(copies()).toEqual(['schema-006.db', 'schema-007.db', 'schema-016.db']);
  const copy = { ...database, file: path.join(folder, 'schema-006.db') };
  await expectIntact(copy);
  expect(await stored(copy)).toEqual(original);
}, 300_000);

test('an upgrade that is killed while it labels signals leaves their words indexed', async () => {
  const { served, database, kill } = doomedPortal();
  await makeOldWorkspace(database);
  const whole = await opened(database);
  await withDatabase(database, removeLabels);

  // By this write, the text index has been emptied.
  const trap = await Trap.set(database, 'INSERT ON signal_roll_ups', 1);
  await Promise.all([expect(served.start()).rejects.toThrow('serve ended'), trap.killThere(kill)]);
  const left = await withDatabase(database, (db) => ({
    version: schemaVersion(db),
    found: db.all(sql`SELECT rowid FROM signals_text('larkfield')`).length,
  }));
  expect(left).toEqual({ version: BEFORE_LABELS, found: RECORDS });
  expect(await opened(database)).toEqual(whole);
}, 300_000);
