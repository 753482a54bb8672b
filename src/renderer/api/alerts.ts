import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { alertSchema, type Alert } from '#shared/api/tickets.ts';
import { callApi } from './client.ts';
import type { ListSource } from './lists.ts';

export const ALERTS: ListSource<Alert> = { path: 'issue/incidents', schema: alertSchema };

/** How long an unseen ticket's data is kept. The usual five minutes can hold thousands. */
export const TICKET_KEPT_MS = 30_000;

export function alertQuery(id: number | string): UseQueryOptions<Alert> {
  return queryOptions<Alert>({
    queryKey: [ALERTS.path, 'one', String(id)],
    queryFn: ({ signal }) =>
      callApi(`${ALERTS.path}/${encodeURIComponent(id)}`, alertSchema, { signal }),
    gcTime: TICKET_KEPT_MS,
  });
}
