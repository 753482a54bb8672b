import { syncPageSchema, syncRequestSchema } from '#shared/api/sync.ts';
import { readSyncPage } from '../../sync/read-page.ts';
import { defineRoute, type Route } from '../route.ts';

export const syncRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/v0/sync',
      summary:
        "Read what changed, for the desktop's offline copy. Its form may change with versions",
      access: 'member',
      body: syncRequestSchema,
      response: syncPageSchema,
    },
    ({ stores, body }) => readSyncPage(stores, body),
  ),
];
