import { queryOptions } from '@tanstack/react-query';
import { collectorListSchema, collectorSchema } from '#shared/api/collectors.ts';
import type { CollectorChange } from '#shared/api/collectors.ts';
import { taskSchema } from '#shared/api/tasks.ts';
import { callApi } from './client.ts';
import { queryClient } from './query-client.ts';

/** The change log reports neither a run's progress nor a collector falling silent. */
const POLL_MS = { running: 1000, resting: 60_000 };

export const collectorsQuery = queryOptions({
  // Under `tasks`, because a run's start and end are logged as its task's.
  queryKey: ['tasks', 'collectors'],
  queryFn: () => callApi('collectors', collectorListSchema),
  refetchInterval: ({ state }) =>
    state.data?.data.some(({ task }) => task) ? POLL_MS.running : POLL_MS.resting,
});

function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: collectorsQuery.queryKey });
}

export async function changeCollector(name: string, change: CollectorChange): Promise<void> {
  await callApi(`collectors/${name}`, collectorSchema, { method: 'PATCH', body: change });
  await refresh();
}

export async function runCollector(name: string): Promise<void> {
  await callApi(`collectors/${name}/run`, taskSchema, { method: 'POST' });
  await refresh();
}

export async function turnOnPublicCollectors(except: string[]): Promise<void> {
  const parameters = { except: except.join(',') };
  await callApi('collectors/public', collectorListSchema, { method: 'POST', parameters });
  await refresh();
}
