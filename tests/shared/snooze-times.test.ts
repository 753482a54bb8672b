import { expect, test } from 'vitest';
import { typedSnoozeTimes, usualSnoozeTimes } from '#shared/snooze-times.ts';

/** A Saturday in Berlin, the night before its clocks go forward. */
const NOW = Date.parse('2026-03-27T23:30:00Z');
const ZONE = 'Europe/Berlin';

const inUtc = (times: { time: number }[]) =>
  times.map(({ time }) => new Date(time).toISOString().slice(5, 16));

test("mornings are those of the analyst's zone, across a change of clocks", () => {
  expect(inUtc(usualSnoozeTimes(NOW, ZONE).slice(2, 4))).toEqual(['03-29T07:00', '03-30T07:00']);
});

test.for([
  ['90m', ['03-28T01:00']],
  ['2 Days', ['03-29T23:30']],
  ['1', ['03-28T00:30', '03-28T23:30', '04-03T23:30']],
  ['2026-04-01', ['04-01T07:00']],
  ['2026-04-01 14:30', ['04-01T12:30']],
  ['2026-04-31', []],
  ['2026-03-01', []],
  ['0h', []],
  ['3 months', []],
] as const)('a snooze typed as "%s" can end at %j', ([typed, ends]) => {
  expect(inUtc(typedSnoozeTimes(typed, NOW, ZONE))).toEqual(ends);
});
