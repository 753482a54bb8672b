import { QueryClient } from '@tanstack/react-query';
import { expect, test } from 'vitest';
import { EarlyEdits } from '#renderer/api/early-edits.ts';

interface Item {
  id: number;
  marks: string;
}

function setUp() {
  const client = new QueryClient();
  const keyOf = (id: number) => ['items', String(id)];
  const edits = new EarlyEdits<Item>(client, keyOf);
  const fetched = (id: number, marks: string) =>
    client.fetchQuery({ queryKey: keyOf(id), queryFn: () => ({ id, marks }) });
  const begin = (mark: string, ...ids: number[]) => {
    const apply = (item: Item) =>
      item.marks.includes(mark) ? item : { ...item, marks: item.marks + mark };
    const edit = { ids: new Set(ids), apply };
    edits.begin(edit);
    return edit;
  };
  const shown = (id: number) => client.getQueryData<Item>(keyOf(id))?.marks;
  return { edits, fetched, begin, shown };
}

test('a refetch between two quick edits takes neither off the screen', async () => {
  const { fetched, begin, shown } = setUp();
  await fetched(1, '');
  begin('a', 1);
  begin('b', 1);
  expect(shown(1)).toBe('ab');
  await fetched(1, 'a');
  expect(shown(1)).toBe('ab');
});

test('a refused edit is rolled back alone, also after an earlier one has settled', async () => {
  const { edits, fetched, begin, shown } = setUp();
  await fetched(1, '');
  const [first, second] = ['a', 'b', 'c'].map((mark) => begin(mark, 1));
  edits.settle(first);
  edits.rollBack(second);
  expect(shown(1)).toBe('ac');
});

test("a record that loads late gets the edit, and once that is settled the portal's word is last", async () => {
  const { edits, fetched, begin, shown } = setUp();
  const edit = begin('a', 1);
  await Promise.all([fetched(1, ''), fetched(2, '')]);
  expect([shown(1), shown(2)]).toEqual(['a', '']);
  edits.settle(edit);
  await fetched(1, 'z');
  expect(shown(1)).toBe('z');
});
