import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bucketsOf, totalOf } from '#renderer/entities/graphics/tallies.ts';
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
