import { queryOptions, useMutation, useQueryClient } from '@tanstack/react-query';
import type { QueryClient, UseMutationResult, UseQueryOptions } from '@tanstack/react-query';
import type { Page } from '#shared/api/basics.ts';
import { alertSchema, type Alert } from '#shared/api/tickets.ts';
import type { AlertDecision } from '#shared/ticket-status.ts';
import { callApi } from './client.ts';
import type { ListSource } from './lists.ts';

const REFRESH_DELAY_MS = 500;

export const ALERTS: ListSource<Alert> = { path: 'issue/incidents', schema: alertSchema };

export function alertQuery(id: number | string): UseQueryOptions<Alert> {
  return queryOptions<Alert>({
    queryKey: [ALERTS.path, 'one', String(id)],
    queryFn: ({ signal }) =>
      callApi(`${ALERTS.path}/${encodeURIComponent(id)}`, alertSchema, { signal }),
  });
}

interface StatusChange {
  alert: Alert;
  status: AlertDecision;
}

/** Shows a new status at once, rolls it back if the portal refuses, and refetches shortly after. */
export function useStatusChange(
  onError: (error: Error) => void,
): UseMutationResult<Alert, Error, StatusChange> {
  const client = useQueryClient();
  return useMutation({
    // Quick changes to one alert must reach the portal in the order they were made.
    scope: { id: 'alert-status' },
    mutationFn: ({ alert, status }) =>
      callApi(`${ALERTS.path}/${alert.id}`, alertSchema, { method: 'PATCH', body: { status } }),
    onMutate: async ({ alert, status }) => {
      await client.cancelQueries({ queryKey: [ALERTS.path] });
      showAlert(client, { ...alert, status });
    },
    onSuccess: (saved) => showAlert(client, saved),
    onError: (error, { alert }) => {
      showAlert(client, alert);
      onError(error);
    },
    onSettled: () => void setTimeout(() => void client.invalidateQueries(), REFRESH_DELAY_MS),
  });
}

/** Puts one state of an alert into every cached view of it. */
function showAlert(client: QueryClient, alert: Alert): void {
  client.setQueryData(alertQuery(alert.id).queryKey, alert);
  client.setQueriesData<Page<Alert>>({ queryKey: [ALERTS.path, 'list'] }, (page) => {
    if (!page?.data.some(({ id }) => id === alert.id)) return undefined;
    return { ...page, data: page.data.map((row) => (row.id === alert.id ? alert : row)) };
  });
}
