import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BY, top } from '#renderer/entities/graphics/chart-plans.ts';
import { REPORTS } from '#renderer/entities/graphics/record-sets.ts';
import { bucketsOf, totalOf } from '#renderer/entities/graphics/tallies.ts';
import { needsEveryBucket } from '#renderer/entities/graphics/top-limits.ts';
import { bandsUpTo, shadeOf } from '#renderer/features/attack/heat-scale.ts';
import { countryShapes } from '#renderer/ui/charts/country-shapes.ts';
import { monthsSpanning } from '#renderer/ui/charts/months.ts';
import { readRisk } from '#renderer/ui/risk-reading.ts';

test.each([
  [0.1, 1.8],
  [5, 90],
  [7.59, 135],
  [10, 180],
])('a risk of %d turns the gauge by %d degrees', (risk, angle) => {
  expect(readRisk({ risk, priority: 'high' })?.angle).toBe(angle);
});

test('the risk is unknown if it is zero or missing, or its priority is unknown', () => {
  expect(readRisk({ risk: 0, priority: 'low' })).toBeUndefined();
  expect(readRisk({ risk: null, priority: 'critical' })).toBeUndefined();
  expect(readRisk({ risk: 9.8, priority: 'Unknown' })).toBeUndefined();
});

test('a timeline has the quiet months between its first and its last', () => {
  const months = monthsSpanning(['2026-02', '2025-11', '2026-02']);
  expect(months).toEqual(['2025-11', '2025-12', '2026-01', '2026-02']);
});

function pageCounting(counts: Record<string, number>) {
  const actors = Object.entries(counts).map(([name, count]) => ({ key: name, name, count }));
  return { data: [], total: actors.length, aggregations: { actors } };
}

test('counts of finished and raw intelligence are added, and lead to where most are', () => {
  const pages = [pageCounting({ stoat: 3, heron: 2 }), pageCounting({ heron: 4 })];
  expect(bucketsOf(pages, 'actors')).toMatchObject([
    { name: 'heron', count: 6, mostIn: 1 },
    { name: 'stoat', count: 3, mostIn: 0 },
  ]);
  expect(totalOf([undefined, pages[1]])).toEqual({ count: 1, mostIn: 1 });
});

test('every count above zero falls in exactly one band of heat', () => {
  for (const most of [1, 2, 3, 7, 140]) {
    const bands = bandsUpTo(most);
    const covered = bands.flatMap(({ from, to }) =>
      Array.from({ length: to - from + 1 }, (_, offset) => from + offset),
    );
    expect(covered).toEqual(Array.from({ length: most }, (_, index) => index + 1));
    expect(shadeOf(bands, 0)).toBeUndefined();
  }
});

test('each country is one shape, and no outline runs across the map', () => {
  const atlas = readFileSync(
    new URL(import.meta.resolve('world-atlas/countries-50m.json')),
    'utf8',
  );
  const { features } = countryShapes(JSON.parse(atlas));
  const codes = features.map(({ properties }) => properties.name);
  expect(codes).toEqual(expect.arrayContaining(['GB', 'RU', 'FJ', 'SG', 'XK', 'AU']));
  expect(new Set(codes).size).toBe(codes.length);
  for (const ring of features.flatMap(({ geometry }) => geometry.coordinates.flat())) {
    const longitudes = ring.map(([longitude = 0]) => longitude);
    expect(Math.max(...longitudes) - Math.min(...longitudes)).toBeLessThan(180);
  }
});

test.each([
  ['one listing is full', [[1, 2, 3, 4, 5], []], false],
  ['no listing is full', [[1, 2, 3, 4], [6]], false],
  ['a full listing is added to another', [[1, 2, 3, 4, 5], [6]], true],
  ['a full listing holds the entry that is left out', [[1, 2, 3, 4, 9], []], true],
])('when %s, a top five is asked for again in full: %j, %s', (_, keys, isNeeded) => {
  const having = keys.map((list) => ({
    data: [],
    total: 9,
    aggregations: { threat_actors: list.map((key) => ({ key, name: String(key), count: 1 })) },
  }));
  const plan = { ...top('Top threat actors', BY.actor), keeps: (id: number) => id !== 9 };
  expect(needsEveryBucket({ records: REPORTS, plan, having })).toBe(isNeeded);
});
