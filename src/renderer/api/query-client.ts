import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus } from './client.ts';

export const ACCOUNT = { queryKey: ['account'] };

/** A refused request may mean that the sign-in has ended, which the account's query will show. */
function checkSignIn(error: Error): void {
  if (hasStatus(error, 401)) void queryClient.invalidateQueries(ACCOUNT, { cancelRefetch: false });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, query) => {
      if (query.queryKey[0] === 'account') return;
      checkSignIn(error);
      // Old data outlasts a refresh that fails, but not the portal's word that it is not ours.
      if (hasStatus(error, 402, 403, 404)) query.setState({ data: undefined });
    },
  }),
  mutationCache: new MutationCache({ onError: checkSignIn }),
  defaultOptions: {
    // Nothing goes stale by age: the change log says when. The portal is reached with no network.
    queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});
