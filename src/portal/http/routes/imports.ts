import { z } from 'zod';
import { taskSchema, uploadSchema } from '#shared/api/tasks.ts';
import { LIMITS } from '#shared/limits.ts';
import { clientIds as allClientIds } from '../../store/profiles.ts';
import { COMMON, ownerOfWrites } from '../../store/scope.ts';
import { defineRoute, type Route } from '../route.ts';

const importQuerySchema = z.object({
  name: z
    .string()
    .max(500)
    .default('The upload')
    .describe('What reports call a file sent as the body, or in pieces'),
  upload: z.string().optional().describe('A file that was sent in pieces, in place of a body'),
});

const pieceQuerySchema = z.object({
  upload: z.string().optional().describe('From the reply to the first piece'),
  offset: z.coerce.number().int().min(0).default(0).describe('How many bytes were sent before'),
});

export const importRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/v0/imports',
      access: 'member',
      summary: 'Import files, as a task',
      status: 202,
      query: importQuerySchema,
      takesFiles: true,
      bodyLimit: LIMITS.importBytes,
      response: taskSchema,
    },
    async ({ stores: { db, principal }, tasks, uploads, request, query: { name, upload } }) => {
      const owner = ownerOfWrites(principal);
      const delivery = upload
        ? uploads.finish(principal.userId, upload, name)
        : await uploads.receive(request, name);
      // A common import reaches every client, so it must give way to what any of them holds.
      const clientIds = owner === COMMON ? allClientIds(db) : principal.clientIds;
      const importer = { clientId: principal.clientId, modules: principal.modules };
      const { files } = delivery;
      const queued = tasks.add({ kind: 'import', owner, clientIds, importer, files });
      const discard = (): Promise<void> => delivery.discard();
      void queued.then(({ finished }) => finished).then(discard, discard);
      return (await queued).task;
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/imports/pieces',
      access: 'member',
      summary: 'Send the next piece of a large file, as the body',
      query: pieceQuerySchema,
      takesFiles: true,
      bodyLimit: LIMITS.pieceBytes,
      response: uploadSchema,
    },
    async ({ stores: { principal }, uploads, request, query }) => {
      const piece = new Uint8Array(await request.arrayBuffer());
      const upload = query.upload ?? (await uploads.begin(principal.userId));
      return { upload, size: await uploads.append(principal.userId, upload, query.offset, piece) };
    },
  ),
];
