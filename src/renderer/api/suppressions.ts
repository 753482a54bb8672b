import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { removalSchema, subjectsSchema, suppressionsSchema } from '#shared/api/suppressions.ts';
import type { Subject } from '#shared/api/tickets.ts';
import { callApi } from './client.ts';

export const suppressionsQuery = queryOptions({
  queryKey: ['suppressions'],
  queryFn: ({ signal }) => callApi('suppressions', suppressionsSchema, { signal }),
});

/** What suppressing some alerts would cover. */
export function subjectsQuery(ids: readonly number[]): UseQueryOptions<Subject[]> {
  const options = { method: 'POST', body: { ids } } as const;
  return queryOptions<Subject[]>({
    queryKey: ['suppressions', 'preview', ids],
    queryFn: async ({ signal }) =>
      (await callApi('suppressions/preview', subjectsSchema, { ...options, signal })).data,
  });
}

export function removeSuppression(id: number): Promise<{ raised: number }> {
  return callApi(`suppressions/${id}`, removalSchema, { method: 'DELETE' });
}
