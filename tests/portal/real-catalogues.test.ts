import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { FileReport } from '#shared/api/tasks.ts';
import { ATTACK, hasRealData, KEV_2026, realFile } from '../support/real-data.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const SLOW = 600_000;
const ACTORS = 'catalog/threat_actors';

/** How many records each file or folder holds. */
const RECORDS = {
  'misp-galaxy/country.json': 252,
  'misp-galaxy/ransomware.json': 2135,
  'misp-galaxy/rat.json': 270,
  'misp-galaxy/region.json': 32,
  'misp-galaxy/sector.json': 118,
  'misp-galaxy/stealer.json': 18,
  'misp-galaxy/target-information.json': 241,
  'misp-galaxy/threat-actor.json': 1041,
  'misp-galaxy/tool.json': 608,
  'cve-json5': 550,
  'nvd-api': 17,
  'epss/epss_kev_nvd.csv': 1551,
  'epss/epss_scores-2026-06-21-rebuilt.csv.gz': 341_602,
  'epss/epss_scores-excerpt.csv': 27,
  'ransomware-live/groups.json': 282,
  'ransomware-live/victims-2026-01-to-02.json': 1669,
  'ransomwatch/groups.json': 154,
  'ransomwatch/posts.json': 5646,
};
const FOLDERS = ['misp-galaxy', 'cve-json5', 'nvd-api', 'epss', 'ransomware-live', 'ransomwatch'];

function sumOf(
  reports: FileReport[],
  ...counts: ('added' | 'updated' | 'unchanged' | 'skipped')[]
) {
  return reports
    .flatMap((report) => counts.map((count) => report[count]))
    .reduce((a, b) => a + b, 0);
}

/** All that an analyst sees of the actors, without the ids, which do follow the order of imports. */
async function actorsIn(portal: TestPortal) {
  const query = { include: 'malware_kits', length: 500 };
  const actors: string[] = [];
  for (let start = 0; start < (await portal.total(ACTORS)); start += query.length) {
    const page = await portal.list(ACTORS, '', { ...query, start });
    for (const { malware_kits: kits, ...actor } of page) {
      const seen = { ...actor, kits: kits.map(({ name }) => name.toLowerCase()).toSorted() };
      const omitted = new Set(['id', 'version']);
      actors.push(JSON.stringify(seen, (key, value) => (omitted.has(key) ? undefined : value)));
    }
  }
  return actors.toSorted();
}

describe.skipIf(!hasRealData)("the publishers' catalogues", () => {
  let portal: TestPortal;
  let reports: FileReport[];
  let shipped: { sectors: string[]; countries: string[] };

  beforeAll(async () => {
    portal = await TestPortal.open();
    shipped = {
      sectors: await portal.names('catalog/sectors'),
      countries: await portal.names('catalog/countries'),
    };
    await portal.call('PUT', 'profile', {
      industry_sectors: ['Health'],
      locations: ['United Kingdom'],
      technologies: ['Fortinet'],
      alerts_since: null,
    });
    reports = await portal.importPaths(ATTACK, KEV_2026, ...FOLDERS.map(realFile));
  }, SLOW);
  afterAll(() => portal.close());

  test.each(Object.entries(RECORDS))('%s has %i records', (name, count) => {
    const own = reports.filter(({ file }) => file.startsWith(name));
    expect(sumOf(own, 'added', 'updated', 'unchanged', 'skipped')).toBe(count);
  });

  test('only placeholders such as "Unknown" are skipped', () => {
    const reasons = reports.flatMap(({ problems }) => problems.map(({ reason }) => reason));
    expect(reasons).toEqual(Array(5).fill('It names no particular sector or place'));
  });

  test('a second pass adds and updates nothing', { timeout: SLOW }, async () => {
    const again = await portal.importPaths(...FOLDERS.map(realFile));
    expect(sumOf(again, 'added', 'updated')).toBe(0);
  });

  test('the vocabularies gain only two former countries', async () => {
    expect(await portal.names('catalog/sectors')).toEqual(shipped.sectors);
    const countries = await portal.names('catalog/countries');
    const added = countries.filter((name) => !shipped.countries.includes(name));
    expect(added).toEqual(['Netherlands Antilles', 'Serbia and Montenegro']);
    expect(countries).toHaveLength(shipped.countries.length + 2);
  });

  test('EPSS enriches the vulnerabilities without adding any', async () => {
    const total = await portal.total('catalog/vulnerabilities');
    expect(total).toBeLessThanOrEqual(1627 + 550 + 17);
    expect(await portal.total('catalog/vulnerabilities', 'epss:*')).toBeGreaterThan(total - 10);
  });

  test('Fortinet still has 26 known-exploited alerts, and "n/a" is no vendor', async () => {
    expect(await portal.total('issue/incidents')).toBe(26);
    expect(await portal.total('catalog/technologies', 'vendor:("n/a" OR unknown)')).toBe(0);
  });

  test('Health and the United Kingdom match their victims, and "Not Found" is no sector', async () => {
    const health = await portal.only('catalog/sectors', 'name:Health');
    const britain = await portal.only('catalog/countries', 'external_id:GB');
    expect(await portal.total('signals', `industries.id:${health.id}`)).toBe(151);
    expect(await portal.total('signals', `locations.id:${britain.id}`)).toBe(67);
    expect(await portal.total('catalog/sectors', '"Not Found"')).toBe(0);

    const actors = await portal.list(ACTORS, 'sources.name:"ransomware.live"');
    const matchedVictims = (list: string): number =>
      actors
        .flatMap((actor) => actor[list].filter(({ matches }) => matches))
        .flatMap(({ evidence }) => evidence.filter(({ kind }) => kind === 'victims'))
        .reduce((sum, { count }) => sum + count, 0);
    expect(matchedVictims('relevant_industry_sectors')).toBe(151);
    expect(matchedVictims('relevant_locations')).toBe(67);
  });

  test('an actor from several sources is one entry, and shared aliases fuse none', async () => {
    const akira = await portal.only(ACTORS, 'name:Akira', 'malware_kits');
    expect(akira.sources).toHaveLength(4);
    expect(akira.malware_kits.map(({ name }) => name)).toContain('Akira');

    const distinct = ['OilRig', 'CHRYSENE', 'Cleaver', 'Ember Bear', 'Saint Bear', 'Thrip'];
    const filter = `name:(${distinct.map((name) => `"${name}"`).join(' OR ')})`;
    expect((await portal.names(ACTORS, filter)).toSorted()).toEqual(distinct.toSorted());
  });

  test('the actors are the same when the files come backwards', { timeout: SLOW }, async () => {
    const other = await freshPortal();
    await other.call('PUT', 'profile', { industry_sectors: ['Health'], locations: ['GB'] });
    const files = Object.keys(RECORDS).filter((name) => /^(?:misp|ransom)/.test(name));
    for (const file of [...files.map(realFile).toReversed(), ATTACK]) await other.importPaths(file);
    expect(await actorsIn(other)).toEqual(await actorsIn(portal));
  });
});
