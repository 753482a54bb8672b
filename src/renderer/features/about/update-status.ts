import { queryOptions, useQuery } from '@tanstack/react-query';
import { askDesktop, useDesktopEvent } from '#renderer/api/desktop.ts';
import type { UpdateStatus } from '#shared/update-status.ts';

const statusQuery = queryOptions({
  queryKey: ['updates'],
  queryFn: () => askDesktop('updates:read-status', undefined),
  // Nothing listens for changes while no page shows it.
  staleTime: 0,
});

export function useUpdateStatus(): UpdateStatus | undefined {
  const { data, refetch } = useQuery(statusQuery);
  useDesktopEvent('updates:changed', () => void refetch());
  return data;
}
