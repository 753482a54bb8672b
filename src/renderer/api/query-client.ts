import { QueryClient } from '@tanstack/react-query';
import type { DesktopEvents } from '#shared/ipc.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // Nothing goes stale by age: the change log says when. The portal is reached with no network.
    queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** Lists embed one another's records, so any change but a task's refetches all that is on screen. */
export function refreshAfter(changed: DesktopEvents['portal:changed']): void {
  const isOnlyTasks = changed !== 'all' && changed.every((collection) => collection === 'tasks');
  void queryClient.invalidateQueries(isOnlyTasks ? { queryKey: ['tasks'] } : undefined);
}
