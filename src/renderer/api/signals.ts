import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { signalSchema, type Signal } from '#shared/api/signals.ts';
import { callApi } from './client.ts';

export function signalQuery(id: string): UseQueryOptions<Signal> {
  return queryOptions<Signal>({
    queryKey: ['signals', 'one', id],
    queryFn: ({ signal }) => callApi(`signals/${encodeURIComponent(id)}`, signalSchema, { signal }),
  });
}
