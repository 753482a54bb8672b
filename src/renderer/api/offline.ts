import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import type { OfflineStatus } from '#shared/ipc/offline.ts';
import { askDesktop, useDesktopEvent } from './desktop.ts';

const statusQuery = queryOptions({
  queryKey: ['offline'],
  queryFn: () => askDesktop('offline:read-status', undefined),
});

/** Null on a workspace whose portal runs on this computer. */
export function useOfflineStatus(): OfflineStatus | null {
  const client = useQueryClient();
  useDesktopEvent('offline:changed', () => void client.invalidateQueries(statusQuery));
  return useQuery(statusQuery).data ?? null;
}
