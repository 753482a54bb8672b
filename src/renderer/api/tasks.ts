import { queryOptions } from '@tanstack/react-query';
import { pageOf } from '#shared/api/basics.ts';
import { isActive, taskSchema, type Task } from '#shared/api/tasks.ts';
import { callApi, formWith } from './client.ts';

const PROGRESS_POLL_MS = 250;

export const recentTasksQuery = queryOptions({
  queryKey: ['tasks'],
  queryFn: async () => {
    const page = await callApi('metis/tasks', pageOf(taskSchema), { parameters: { length: 60 } });
    // Collectors' runs are shown with their sources.
    return page.data.filter(({ kind }) => kind !== 'collection');
  },
  // The change log reports a task's status, but not each step of its progress.
  refetchInterval: ({ state }) => (state.data?.some(isActive) ? PROGRESS_POLL_MS : false),
});

export function startImport(files: File[]): Promise<Task> {
  return callApi('imports', taskSchema, { method: 'POST', body: formWith(files) });
}

export function cancelTask(id: number): Promise<Task> {
  return callApi(`metis/tasks/${id}/cancel`, taskSchema, { method: 'POST' });
}
