import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { totalCounts, type FileReport } from '#shared/api/tasks.ts';
import { ATTACK, hasRealData, realFile } from '../support/real-data.ts';
import { stixFaults } from '../support/stix-rules.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const FOLDERS = ['stix-amnesty', 'stix-oasis', 'stix-talos', 'misp-eset', 'misp-feed-infoblox'].map(
  realFile,
);
const KINDS = ['issue/finished_intel', 'issue/raw_intel'];
const RELATIONS = ['sources', 'threat_actors', 'malware_kits', 'attcks', 'industries', 'locations'];
const KEPT = [
  'name',
  'description',
  'analysts_note',
  'category',
  'tlp',
  'tags',
  'url',
  'references',
];
const DATES = ['created_at', 'updated_at', 'published_at'];
const SLOW = 300_000;

/** Each report without what is particular to one workspace, such as ids. */
async function contentsOf(portal: TestPortal, path: string) {
  const reports = await portal.list(path, '', { sort: 'name' });
  return reports.map((report) => ({
    fields: [...KEPT, ...DATES].map((name) => report[name]),
    links: RELATIONS.map((relation) => report[relation].map(({ name }) => name).toSorted()),
    indicators: report.indicators.map((each) =>
      [each.type, each.source_type, each.value, each.comment, each.tlp, each.to_ids].join(),
    ),
  }));
}

describe.skipIf(!hasRealData)('real STIX bundles and MISP events', { timeout: SLOW }, () => {
  let portal: TestPortal;
  let files: FileReport[];

  beforeAll(async () => {
    portal = await TestPortal.open();
    files = await portal.importPaths(...FOLDERS);
    await portal.importPaths(ATTACK);
  }, SLOW);
  afterAll(() => portal.close());

  it('reads every file but the STIX 1 package, and skips nothing', async () => {
    const refusals = files.flatMap(({ error }) => error?.message ?? []);
    expect(refusals).toEqual([expect.stringMatching(/offlrouter.* is a STIX 1 package/)]);
    expect(totalCounts(files).skipped).toBe(0);
    expect(await portal.total('issue/finished_intel')).toBe(13);
    expect(await portal.total('issue/raw_intel')).toBe(26);
  });

  it.each([
    ['stix-amnesty', /Read (\d+) objects/, 389],
    ['stix-oasis', /Read (\d+) objects/, 88],
    ['stix-talos', /Read (\d+) objects/, 520],
    ['misp-eset', /(\d+) attributes/, 489],
    ['misp-eset', /(\d+) inside objects/, 22],
    ['misp-feed-infoblox', /(\d+) attributes/, 1229],
  ])('counts all of %s by %s', (folder, figure, expected) => {
    const notes = files.filter(({ file }) => file.startsWith(folder)).flatMap((file) => file.notes);
    const counts = notes.map((note) => Number(figure.exec(note)?.[1] ?? 0));
    expect(counts.reduce((sum, count) => sum + count)).toBe(expected);
  });

  it('adds nothing on a second pass', async () => {
    expect(totalCounts(await portal.importPaths(...FOLDERS))).toMatchObject({
      added: 0,
      updated: 0,
    });
  });

  it.each([
    ['issue/finished_intel', 'TinyTurla', 'Turla'],
    ['issue/finished_intel', 'Sagerunex', 'Lotus Blossom'],
    ['issue/raw_intel', 'LightNeuron', 'Turla'],
    ['issue/raw_intel', 'Ghost', 'APT29'],
  ])('finds %s on %s by a hash, and leads to %s', async (path, title, actor) => {
    const { id, indicators } = await portal.only(path, `name:${title}`);
    const report = await portal.only(
      path,
      indicators.find(({ type }) => type.startsWith('sha')).value,
    );
    expect(report.id).toBe(id);
    expect(report.threat_actors.map(({ name }) => name)).toContain(actor);
    expect(report.attcks.length).toBeGreaterThan(0);
  });

  it("gives the same result with ATT&CK first, and leaves ATT&CK's entries as they are", async () => {
    const other = await freshPortal();
    await other.importPaths(ATTACK);
    const quoted = ['catalog/attcks', 'external_id:T1192'] as const;
    const { name, description, aliases, updated_at } = await other.only(...quoted);
    await other.importPaths(...FOLDERS);
    for (const each of [portal, other]) {
      expect(await each.only(...quoted)).toMatchObject({ name, description, aliases, updated_at });
      expect(await each.total('catalog/malware_kits', 'name:"Cobalt Strike"')).toBe(1);
    }
    for (const path of KINDS)
      expect(await contentsOf(other, path)).toEqual(await contentsOf(portal, path));
  });

  it.each([...KINDS, 'catalog/threat_actors'])('writes %s as STIX 2.1 requires', async (path) => {
    const { text } = await portal.call('POST', 'exports', { path, format: 'stix', filter: '' });
    expect(stixFaults(text)).toEqual([]);
  });

  it.each(['stix', 'misp'])('imports its own %s with no duplicate and no loss', async (format) => {
    const fresh = await freshPortal();
    const actors = await portal.total('catalog/threat_actors');
    for (const path of KINDS) {
      const { text, count } = await portal.call('POST', 'exports', { path, format, filter: '' });
      expect(await portal.import(text)).toMatchObject({ added: 0, updated: 0, unchanged: count });
      expect(await fresh.import(text)).toMatchObject({ added: count, skipped: 0 });
      expect(await contentsOf(fresh, path)).toEqual(await contentsOf(portal, path));
    }
    expect(await portal.total('catalog/threat_actors')).toBe(actors);
  });
});
