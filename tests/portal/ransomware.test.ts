import { describe, expect, test } from 'vitest';
import type { Bucket } from '#shared/api/basics.ts';
import { victim } from '../support/invented-data.ts';
import { hasRealData, VICTIMS as VICTIMS_FILE } from '../support/real-data.ts';
import { freshPortal } from '../support/test-portal.ts';

const VICTIMS = 'ransomware/victims';
const FEED = `<rss version="2.0"><channel><title>Wire</title>
  <item><title>Not a claim</title><guid>1</guid></item></channel></rss>`;

test('advanced threat intelligence opens the victims, and no other signal', async () => {
  const portal = await freshPortal();
  await portal.import([victim('Harbour Clinic')]);
  await portal.import(FEED, 'wire.xml');
  expect(await portal.total('signals')).toBe(2);

  const reader = await portal.asNewClient('Reader', { modules: ['MODULE_ADVTHREATINT'] });
  expect(await reader.names(VICTIMS, '* OR category:news')).toEqual(['Harbour Clinic']);
  expect((await reader.send('GET', 'signals')).status).toBe(402);
  const basic = await portal.asNewClient('Basic', { modules: ['MODULE_ANALYTICS'] });
  expect((await basic.send('GET', VICTIMS)).status).toBe(402);
});

test("a victim matches by sector or by country, in the caller's own profile", async () => {
  const portal = await freshPortal();
  await portal.import([
    victim('Harbour Clinic', { country: 'BR' }),
    victim('Rhine Mills', { country: 'DE', activity: 'Manufacturing' }),
    victim('Pampas Mills', { country: 'BR', activity: 'Manufacturing' }),
  ]);
  await portal.call('PUT', 'profile', { industry_sectors: ['Health'], locations: ['Europe'] });
  const matching = await portal.names(VICTIMS, 'relevant:true');
  expect(matching.toSorted()).toEqual(['Harbour Clinic', 'Rhine Mills']);
  expect(await portal.names(VICTIMS, 'relevant:false')).toEqual(['Pampas Mills']);
  expect(await (await portal.asNewClient('Other')).total(VICTIMS, 'relevant:true')).toBe(0);
});

describe.skipIf(!hasRealData)('with the real data', () => {
  // The figures were counted from the publisher's file by a separate script.
  test('the counts are those of the file, and each lists as many victims', async () => {
    const portal = await freshPortal();
    await portal.importPaths(VICTIMS_FILE);
    await portal.call('PUT', 'profile', { industry_sectors: ['Health'], locations: ['DE', 'GB'] });
    const agg = 'timestamp(by:month),threat_actors(limit:2),industries(limit:3),locations(limit:3)';
    const { total, aggregations } = await portal.get(VICTIMS, { agg, length: 0 });
    const counts = (name: string) =>
      Object.fromEntries(aggregations[name].map((each: Bucket) => [each.name, each.count]));

    expect(total).toBe(1669);
    expect(counts('timestamp')).toEqual({ '2025-12': 12, '2026-01': 788, '2026-02': 869 });
    expect(counts('threat_actors')).toEqual({ qilin: 229, '0apt': 186 });
    expect(counts('industries')).toEqual({ Technology: 208, Manufacturing: 195, Health: 151 });
    expect(counts('locations')).toEqual({
      'United States': 655,
      'United Kingdom': 67,
      Germany: 59,
    });
    expect(await portal.total(VICTIMS, 'NOT locations:*')).toBe(275);
    // 564 say "Not Found", and one is blank.
    expect(await portal.total(VICTIMS, 'NOT industries:*')).toBe(565);
    // 265 are in health, Germany or Britain. One more is in "EU", which holds Germany.
    expect(await portal.total(VICTIMS, 'relevant:true')).toBe(266);

    for (const relation of ['threat_actors', 'industries', 'locations']) {
      for (const { key, count } of aggregations[relation]) {
        expect(await portal.total(VICTIMS, `${relation}.id:${key}`)).toBe(count);
      }
    }
  });
});
