import { MutationCache, QueryCache, QueryClient, type QueryFilters } from '@tanstack/react-query';
import type { DesktopEvents } from '#shared/ipc.ts';
import { SIGN_IN_ENDED } from '#shared/ipc/workspaces.ts';
import { hasStatus } from './client.ts';

const ACCOUNT = { queryKey: ['account'] };
/** Reading an alert moves nothing in the queue, whose ids are the dearest thing to fetch. */
const ALL_BUT_THE_QUEUE: QueryFilters = { predicate: ({ queryKey }) => queryKey[0] !== 'queue' };

/** A refused request may mean that the sign-in has ended, which the account's query will show. */
function checkSignIn(error: Error): void {
  if (hasStatus(error, 401)) void queryClient.invalidateQueries(ACCOUNT, { cancelRefetch: false });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, { queryKey }) => {
      if (queryKey[0] !== 'account') checkSignIn(error);
    },
  }),
  mutationCache: new MutationCache({ onError: checkSignIn }),
  defaultOptions: {
    // Nothing goes stale by age: the change log says when. The portal is reached with no network.
    queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** Lists embed one another's records, so any change but a task's refetches all that is on screen. */
export function refreshAfter(changed: DesktopEvents['portal:changed']): void {
  const isOnly = (subject: string): boolean =>
    changed !== 'all' && changed.every((name) => name === subject);
  if (isOnly('tasks')) void queryClient.invalidateQueries({ queryKey: ['tasks'] });
  // Everything else would fail too, and an error would take the place of a draft.
  else if (isOnly(SIGN_IN_ENDED)) void queryClient.invalidateQueries(ACCOUNT);
  else if (isOnly('user_state')) void queryClient.invalidateQueries(ALL_BUT_THE_QUEUE);
  else void queryClient.invalidateQueries();
}
