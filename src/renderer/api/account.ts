import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { accountSchema, colleaguesSchema, type Account } from '#shared/api/account.ts';
import { callApi } from './client.ts';

/** The user whose data this page holds, in its query cache and its drafts. */
let pageOwner: number | undefined;

/** A page is never handed from one account to another: it starts again, empty. */
export async function fetchAccount(signal?: AbortSignal): Promise<Account> {
  const account = await callApi('/tokeninfo', accountSchema, { method: 'POST', signal });
  pageOwner ??= account.user_id;
  if (pageOwner === account.user_id) return account;
  location.reload();
  return new Promise(() => {});
}

export const accountQuery = queryOptions({
  queryKey: ['account'],
  queryFn: ({ signal }) => fetchAccount(signal),
});

export const colleaguesQuery = queryOptions({
  queryKey: ['colleagues'],
  queryFn: async ({ signal }) => (await callApi('colleagues', colleaguesSchema, { signal })).data,
});

/** Every window loads the account before it shows a page, so this does not wait. */
export function useAccount(): Account {
  return useSuspenseQuery(accountQuery).data;
}
