import { QueryClient } from '@tanstack/react-query';
import type { DesktopEvents } from '#shared/ipc.ts';
import { SIGN_IN_ENDED } from '#shared/ipc/workspaces.ts';

export const queryClient = new QueryClient({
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
  else if (isOnly(SIGN_IN_ENDED)) void queryClient.invalidateQueries({ queryKey: ['account'] });
  else void queryClient.invalidateQueries();
}
