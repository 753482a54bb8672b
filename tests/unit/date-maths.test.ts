import { expect, test } from 'vitest';
import { periodOf } from '#shared/filter/date-maths.ts';

const NOW = Date.parse('2026-03-31T23:30:00Z');

function span(text: string, zone?: string) {
  const period = periodOf(text, NOW, zone);
  return (
    period && [period.start, period.end].map((time) => new Date(time).toISOString().slice(0, 16))
  );
}

test.each([
  ['now-7d', '2026-03-24T23:30', '2026-03-24T23:30'],
  ['now-1d/d', '2026-03-30T00:00', '2026-03-31T00:00'],
  ['now/w', '2026-03-30T00:00', '2026-04-06T00:00'],
  ['now-1M', '2026-02-28T23:30', '2026-02-28T23:30'],
  ['now-1y/M', '2025-03-01T00:00', '2025-04-01T00:00'],
  ['2026', '2026-01-01T00:00', '2027-01-01T00:00'],
  ['2024-02', '2024-02-01T00:00', '2024-03-01T00:00'],
  ['2026-01-31||+1d/d', '2026-02-01T00:00', '2026-02-02T00:00'],
  ['2026-01-31T10:00:00+02:00', '2026-01-31T08:00', '2026-01-31T08:00'],
])('%s runs from %s to %s', (text, start, end) => {
  expect(span(text)).toEqual([start, end]);
});

test.each(['yesterday', '2026-02-30', '2026-13', 'now-7', 'now+999999y', '31/01/2026'])(
  '%s is not a date',
  (text) => {
    expect(span(text)).toBeUndefined();
  },
);

test('days begin at midnight in the given zone, and one of them has 23 hours', () => {
  expect(span('now/d', 'Europe/Berlin')).toEqual(['2026-03-31T22:00', '2026-04-01T22:00']);
  expect(span('2026-03-29', 'Europe/Berlin')).toEqual(['2026-03-28T23:00', '2026-03-29T22:00']);
  expect(span('2026-03', 'Asia/Kolkata')).toEqual(['2026-02-28T18:30', '2026-03-31T18:30']);
});
