import { expect, test } from 'vitest';
import { columnWidths } from '#renderer/ui/column-widths.ts';

const COLUMNS = [{ width: 200, grows: 3 }, { width: 100 }, { width: 100, grows: 1 }];

test('spare room is shared among the columns that grow', () => {
  expect(columnWidths(COLUMNS, 800)).toEqual([500, 100, 200]);
});

test('the edge of a narrow grid falls between two columns', () => {
  expect(columnWidths(COLUMNS, 360)).toEqual([260, 100, 100]);
});

test('a grid narrower than its first column keeps every width', () => {
  expect(columnWidths(COLUMNS, 150)).toEqual([200, 100, 100]);
});
