import { queryOptions } from '@tanstack/react-query';
import { notificationsSchema, type Notifications } from '#shared/api/notifications.ts';
import { callApi } from './client.ts';

const WAKE_CHECK_MS = 30_000;

export const notificationsQuery = queryOptions({
  queryKey: ['notifications'],
  queryFn: ({ signal }) => callApi('notifications', notificationsSchema, { signal }),
  // The end of a snooze is not a write, so the change log does not tell of it.
  refetchInterval: ({ state }) => (state.data?.wakes_at ? WAKE_CHECK_MS : false),
});

export function markAllRead(): Promise<Notifications> {
  return callApi('notifications/read', notificationsSchema, { method: 'POST' });
}
