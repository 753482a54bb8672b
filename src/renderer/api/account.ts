import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { accountSchema, colleaguesSchema, type Account } from '#shared/api/account.ts';
import { callApi } from './client.ts';

export const accountQuery = queryOptions({
  queryKey: ['account'],
  queryFn: ({ signal }) => callApi('/tokeninfo', accountSchema, { method: 'POST', signal }),
});

export const colleaguesQuery = queryOptions({
  queryKey: ['colleagues'],
  queryFn: async ({ signal }) => (await callApi('colleagues', colleaguesSchema, { signal })).data,
});

/** Every window loads the account before it shows a page, so this does not wait. */
export function useAccount(): Account {
  return useSuspenseQuery(accountQuery).data;
}
