import { queryOptions } from '@tanstack/react-query';
import { retentionSchema, type Retention } from '#shared/api/retention.ts';
import { callApi } from './client.ts';
import { queryClient } from './query-client.ts';

export const retentionQuery = queryOptions({
  queryKey: ['retention'],
  queryFn: ({ signal }) => callApi('admin/retention', retentionSchema, { signal }),
});

export async function saveRetention(body: Retention): Promise<void> {
  const saved = await callApi('admin/retention', retentionSchema, { method: 'PUT', body });
  queryClient.setQueryData(retentionQuery.queryKey, saved);
}
