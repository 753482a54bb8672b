import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { UseQueryOptions, UseQueryResult } from '@tanstack/react-query';

/** A query that is sent as its page is rendered, so that the portal works while the page is laid out. */
export function useEarlyQuery<Data>(
  options: UseQueryOptions<Data>,
  enabled: boolean,
): UseQueryResult<Data> {
  const client = useQueryClient();
  if (enabled && !client.getQueryState(options.queryKey)) void client.prefetchQuery(options);
  return useQuery({ ...options, enabled });
}
