import { expect, test } from 'vitest';
import { RequestError } from '#renderer/api/client.ts';
import { queryClient } from '#renderer/api/query-client.ts';

async function shownAfterRefreshFails(status: number) {
  const queryKey = ['page', status];
  queryClient.setQueryData(queryKey, 'kept copy');
  const queryFn = () => Promise.reject(new RequestError(status, '', 'No'));
  await queryClient.prefetchQuery({ queryKey, queryFn, staleTime: 0 });
  return queryClient.getQueryData(queryKey);
}

test.for([402, 403, 404])('a %i takes what was shown off the screen', async (status) => {
  expect(await shownAfterRefreshFails(status)).toBeUndefined();
});

test.for([401, 500, 503])('a %i leaves the page as it is, with any draft', async (status) => {
  expect(await shownAfterRefreshFails(status)).toBe('kept copy');
});
