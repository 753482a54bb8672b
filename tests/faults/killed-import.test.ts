import { expect, test } from 'vitest';
import { withDatabase } from '#backup/database-copy.ts';
import { sql } from '#portal/store/sql.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { randomPoint } from '../support/random-point.ts';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { subfinderLines } from '../support/invented-scans.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { expectIntact } from '../support/integrity.ts';
import { freshPortal } from '../support/test-portal.ts';
import { doomedPortal, historyOf, signalCounts, startWithAdmin } from './doomed-portal.ts';
import { untilIdle, type Read } from './doomed-portal.ts';
import { Trap } from './trap.ts';

const [FLAWS, POSTS, HOSTS, VICTIMS] = [40, 500, 120, 230];
const NOTES_A_ROUND = 10;
const COLLECTIONS = [
  'catalog/vulnerabilities',
  'catalog/threat_actors',
  'catalog/technologies',
  'assets',
  'findings',
  'issue/incidents',
  'signals',
];
const PROFILE = {
  names: ['Larkfield'],
  technologies: ['Bastionware'],
  brands: [{ name: 'Larkfield', keywords: [], domains: ['larkfield.example'] }],
};

const many = <Item>(length: number, make: (number: number) => Item) =>
  Array.from({ length }, (_, number) => make(number));
const cveOf = (number: number) => `CVE-2099-${1000 + (number % FLAWS)}`;
const post = (number: number) =>
  signalLine(`Post ${number}`, {
    text: `Rumour about ${cveOf(number)}`,
    timestamp: new Date(Date.UTC(2026, 0, 1 + ((number * 37) % 90))).toISOString(),
    language: ['en', 'ru', 'de'][number % 3],
    tags: [`tag${number % 7}`],
  });
const claim = (number: number) =>
  victim(`Larkfield ${number}`, {
    group: `gang${number % 5}`,
    country: ['GB', 'NL'][number % 2],
    description: 'Rumour has it',
  });

const FILES = [
  JSON.stringify(kevRelease(many(FLAWS, (number) => kevEntry(cveOf(number))))),
  jsonLines(...many(POSTS, post)),
  subfinderLines('larkfield.example', ...many(HOSTS, (number) => `host${number}`)),
  JSON.stringify(many(VICTIMS, claim)),
].map((text, index) => new File([text], `file-${index}`));

const newRecord = (collection: string) => `INSERT ON records WHEN new.collection = '${collection}'`;

/** Each kill is later in the import than the last. `range` is for the write that springs the trap. */
const KILLS = [
  { write: 'INSERT ON versions', range: [2, FLAWS], unfinished: 'catalog/vulnerabilities' },
  { write: 'INSERT ON signals', range: [POSTS / 2, POSTS], unfinished: 'signals' },
  { write: newRecord('assets'), range: [HOSTS / 2, HOSTS], unfinished: 'assets' },
  { write: newRecord('incidents'), range: [2, VICTIMS], unfinished: 'findings' },
];

/** Every record, less what depends on when it was stored and in what order. */
async function contents(read: Read) {
  const incidental = /^(id|\w+_ids?|version|\w+_at|clients|client_state|sightings|changes)$/;
  const lasting = (name: string, value: unknown) => (incidental.test(name) ? undefined : value);
  const all: Record<string, string[]> = {};
  for (const collection of COLLECTIONS) {
    const { data, total } = await read(`${collection}?length=1000`);
    expect(data).toHaveLength(total);
    all[collection] = data.map((record) => JSON.stringify(record, lasting)).toSorted();
  }
  return all;
}

async function undisturbedRun() {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', PROFILE);
  await portal.call('POST', 'issue/incidents', { name: 'Being triaged' });
  await portal.upload(FILES);
  const read: Read = (route) => portal.get(route);
  return { records: await contents(read), counts: await signalCounts(read) };
}

test('an import that is killed again and again loses nothing, and ends as an undisturbed one', async () => {
  const expected = await undisturbedRun();
  expect(expected.records.signals).toHaveLength(POSTS + VICTIMS);
  expect(expected.records['issue/incidents'].length).toBeGreaterThan(FLAWS + VICTIMS);

  const { served, database, kill } = doomedPortal();
  const { admin, read } = await startWithAdmin(served);
  await admin.call('PUT', '/v0/profile', PROFILE);
  await untilIdle(read);
  const { id } = await admin.call('POST', '/v0/issue/incidents', { name: 'Being triaged' });

  const startImport = async () => {
    const body = new FormData();
    for (const file of FILES) body.append('files', file);
    return (await admin.fetch('/v0/imports', { method: 'POST', body })).json();
  };
  const confirmed: string[] = [];
  const writeNotes = async (round: number) => {
    for (const note of many(NOTES_A_ROUND, (number) => `Note ${round}.${number}`)) {
      await admin.call('PATCH', `/v0/issue/incidents/${id}`, { note });
      confirmed.push(note);
    }
  };

  for (const [round, { write, range, unfinished }] of KILLS.entries()) {
    const trap = await Trap.set(database, write, randomPoint(`import ${round}`, ...range));
    const task = await startImport();
    const notes = writeNotes(round).catch((error) => expect(error).toBeInstanceOf(TypeError));
    await trap.killThere(kill);
    await notes;
    expect(await storedCount(database, unfinished)).toBeLessThan(
      expected.records[unfinished].length,
    );

    await served.start();
    await untilIdle(read);
    expect(await read(`metis/tasks/${task.id}`)).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('repeat it'),
    });
    expect(historyOf(await read(`issue/incidents/${id}`))).toEqual(confirmed);
    // Every signal has that word, so the text index and the unfiltered counts check each other.
    expect(await signalCounts(read)).toEqual(await signalCounts(read, 'rumour'));
  }
  expect(confirmed.length).toBeGreaterThan(0);

  // The last kill came after the last record was stored, so the restart alone has raised the alerts.
  expect((await read('findings?length=0')).total).toBe(expected.records.findings.length);
  const task = await startImport();
  await untilIdle(read);
  expect(await read(`metis/tasks/${task.id}`)).toMatchObject({
    status: 'done',
    result: { alerts_raised: 0, files: FILES.map(() => ({ added: 0, updated: 0 })) },
  });
  expect(await contents(read)).toEqual(expected.records);
  expect(await signalCounts(read)).toEqual(expected.counts);
  await expectIntact(database);
}, 300_000);

/** Read from the file, before a restart repairs anything. */
function storedCount(database: DatabaseAccess, collection: string) {
  const name = collection.replace(/^\w+\//, '');
  const rows =
    name === 'signals' ? sql`signals` : sql`records WHERE collection = ${name} AND listed`;
  return withDatabase(database, (db) => db.one(sql`SELECT count(*) AS count FROM ${rows}`).count);
}
