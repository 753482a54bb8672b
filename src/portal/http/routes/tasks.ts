import { listQuerySchema, pageOf } from '#shared/api/basics.ts';
import { taskSchema } from '#shared/api/tasks.ts';
import { getTask, listTasks, requestCancel } from '../../store/tasks.ts';
import { defineRoute, type Route } from '../route.ts';

const path = '/v0/metis/tasks';

export const taskRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path,
      access: 'member',
      summary: 'List tasks, newest first',
      query: listQuerySchema.pick({ start: true, length: true }),
      response: pageOf(taskSchema),
    },
    async ({ stores, tasks, query }) => {
      // A command that was killed beside the open app would otherwise show as running for ever.
      await tasks.recover();
      const page = listTasks(stores, query);
      return { ...page, data: page.data.map((task) => tasks.withKnownFailure(task)) };
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: `${path}/{id}`,
      access: 'member',
      summary: "Read a task's progress",
      response: taskSchema,
    },
    ({ stores, tasks, id }) => tasks.withKnownFailure(getTask(stores, id)),
  ),
  defineRoute(
    {
      method: 'post',
      path: `${path}/{id}/cancel`,
      access: 'member',
      summary: 'Stop a task. What it has stored is kept',
      response: taskSchema,
    },
    ({ stores, id, commit }) => commit(() => requestCancel(stores, id)),
  ),
];
