import { expect, test } from 'vitest';
import { queryClient } from '#renderer/api/query-client.ts';
import { queueQuery, type QueueReply } from '#renderer/api/queue.ts';

const REQUEST = { view: 'open', filter: '', sort: '', grouped: false } as const;

async function fetchAs(ids: number[], wakesAt: string | null = null) {
  const reply = { ids, groups: [], counts: {}, wakes_at: wakesAt, request: REQUEST };
  const options = { ...queueQuery(REQUEST), gcTime: Infinity, staleTime: 0 };
  await queryClient.prefetchQuery({ ...options, queryFn: () => reply });
  return queryClient.getQueryData<QueueReply>(options.queryKey);
}

test('a queue that is fetched again keeps what has not changed, and takes what has', async () => {
  const first = await fetchAs([1, 2, 3]);
  expect(await fetchAs([1, 2, 3])).toBe(first);

  const snoozed = await fetchAs([1, 2, 3], '2030-01-01T00:00:00Z');
  expect(snoozed?.wakes_at).toBe('2030-01-01T00:00:00Z');
  expect(snoozed?.ids).toBe(first?.ids);

  for (const ids of [[1, 3, 2], [1, 3], [1, 3, 4], []])
    expect((await fetchAs(ids))?.ids).toEqual(ids);
});
