import { z } from 'zod';
import { ApiError } from '#shared/api-error.ts';
import { listQuerySchema, pageOf } from '#shared/api/basics.ts';
import { taskSchema } from '#shared/api/tasks.ts';
import type { ImportFile } from '../../ingest/import-file.ts';
import { clientIds as allClientIds } from '../../store/profiles.ts';
import { COMMON, ownerOfWrites } from '../../store/scope.ts';
import { getTask, listTasks, requestCancel } from '../../store/tasks.ts';
import { defineRoute, type Route } from '../route.ts';

const path = '/v0/metis/tasks';
const importQuerySchema = z.object({
  name: z
    .string()
    .max(500)
    .default('The upload')
    .describe('What reports call a file sent as the body'),
});

export const taskRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/v0/imports',
      access: 'member',
      summary: 'Import files, as a task',
      status: 202,
      query: importQuerySchema,
      takesFiles: true,
      response: taskSchema,
    },
    async ({ stores, tasks, request, query }) => {
      const files = await filesIn(request, query.name);
      const owner = ownerOfWrites(stores.principal);
      // A common import reaches every client, so it must give way to what any of them holds.
      const clientIds = owner === COMMON ? allClientIds(stores.db) : stores.principal.clientIds;
      const importer = { clientId: stores.principal.clientId, modules: stores.principal.modules };
      return (await tasks.add({ kind: 'import', owner, clientIds, importer, files })).task;
    },
  ),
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

async function filesIn(request: Request, name: string): Promise<ImportFile[]> {
  if (!request.headers.get('Content-Type')?.startsWith('multipart/form-data')) {
    return [{ name, bytes: new Uint8Array(await request.arrayBuffer()) }];
  }
  const form = await request.formData().catch(() => {
    throw new ApiError('BadRequest', 'The upload is not a complete multipart form.');
  });
  const files = [...form.values()].filter((value) => value instanceof File);
  if (files.length === 0) throw new ApiError('BadRequest', 'The upload holds no file.');
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
}
