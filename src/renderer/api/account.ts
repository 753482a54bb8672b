import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { accountSchema, colleaguesSchema, type Account } from '#shared/api/account.ts';
import { callApi } from './client.ts';

/** The user and client whose data this page holds, in its query cache and its drafts. */
let pageOwner: string | undefined;

/** A page is never handed from one account to another: it starts again, empty. */
async function fetchAccount(signal?: AbortSignal): Promise<Account> {
  const account = await callApi('/tokeninfo', accountSchema, { method: 'POST', signal });
  const owner = `${account.user_id} ${account.sub} ${account.client.id}`;
  pageOwner ??= owner;
  if (pageOwner === owner) return account;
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
