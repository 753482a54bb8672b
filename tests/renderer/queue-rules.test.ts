import { expect, test } from 'vitest';
import { followOrder, holdOrder } from '#renderer/features/alerts/queue/held-order.ts';
import { readRanges, writeRanges } from '#renderer/features/alerts/queue/id-ranges.ts';
import {
  alertAfter,
  idsBetween,
  indexOfAlert,
} from '#renderer/features/alerts/queue/queue-rows.ts';
import { rowsOf, stepFrom } from '#renderer/features/alerts/queue/queue-rows.ts';
import {
  NO_FILTERS,
  readFilters,
  writeFilters,
} from '#renderer/features/alerts/queue/queue-filters.ts';

const flat = (...ids: number[]) => ({ ids, groups: [] });
const GROUPED = holdOrder({ ids: [1, 2, 3, 4], groups: [{ name: 'Pair', start: 1, length: 2 }] });

test('an arrival waits at the end, and a changed priority moves no row', () => {
  const held = followOrder(holdOrder(flat(1, 2, 3)), flat(9, 3, 1));
  expect(held).toMatchObject({ ids: [1, 3, 9], arrivals: [9] });
  expect(followOrder(held, flat(8, 3, 1))).toMatchObject({ ids: [1, 3, 8], arrivals: [8] });
});

test('an alert that leaves takes only its own row', () => {
  expect(followOrder(GROUPED, flat(1, 2, 3))).toEqual({ ...GROUPED, ids: [1, 2, 3] });
});

test('arrivals in an empty list take their places at once', () => {
  expect(followOrder(holdOrder(flat(1)), flat(3, 2))).toMatchObject({ ids: [3, 2], arrivals: [] });
});

test('an arrival does not slip into a group', () => {
  const latest = { ids: [1, 2, 3, 9, 4], groups: [{ name: 'Pair', start: 1, length: 3 }] };
  const rows = rowsOf(followOrder(GROUPED, latest), new Set());
  expect(rows).toEqual([1, { name: 'Pair', ids: [2, 3], isExpanded: false }, 4, 9]);
});

test('a collapsed group is one stop that stands for all its alerts', () => {
  const rows = rowsOf(GROUPED, new Set());
  expect([indexOfAlert(rows, 3), stepFrom(rows, 0, 1), stepFrom(rows, 1, 1)]).toEqual([1, 1, 2]);
  expect(idsBetween(rows, 1, 0)).toEqual([1, 2, 3]);
});

test('the cursor and a range pass over the heading of an expanded group', () => {
  const rows = rowsOf(GROUPED, new Set(['Pair']));
  expect([stepFrom(rows, 0, 1), stepFrom(rows, 2, -1), indexOfAlert(rows, 2)]).toEqual([2, 0, 2]);
  expect(idsBetween(rows, 0, 2)).toEqual([1, 2]);
  expect(stepFrom(rows.slice(1), 2, -Infinity)).toBe(1);
});

test('after an action the cursor goes down, or up from the end, or stays if it was elsewhere', () => {
  const ids = [1, 2, 3, 4];
  expect(alertAfter(ids, 2, new Set([2, 3]), true)).toBe(4);
  expect(alertAfter(ids, 4, new Set([3, 4]), true)).toBe(2);
  expect(alertAfter(ids, 4, new Set([4]), false)).toBeUndefined();
  expect(alertAfter(ids, 1, new Set([3]), true)).toBeUndefined();
});

test('a selection survives the address, and a mangled one stays within the limit', () => {
  expect(writeRanges([9, 5, 4, 6])).toBe('4-6_9');
  expect([...readRanges('4-6_x_9_8-7_')]).toEqual([4, 5, 6, 9]);
  expect(readRanges('1-999999999999').size).toBe(10_000);
});

test('filters survive the address, and what is not understood is ignored', () => {
  const search = 'status=new&q=a%26b&priority=high%2Ccritical&time=last7d&grouped=true';
  expect(writeFilters(readFilters(search))).toBe(search);
  expect(readFilters('status=x&priority=y&time=z&sort=w&client=1)')).toEqual(NO_FILTERS);
});
