import { z } from 'zod';
import { changesSchema, time } from '#shared/api/basics.ts';
import { storeSummarySchema } from '#shared/api/diagnostics.ts';
import { readChanges } from '../../store/change-log.ts';
import { summariseStore } from '../../store/store-summary.ts';
import { defineRoute, type Route } from '../route.ts';

const changesQuerySchema = z.object({ since: z.coerce.number().int().min(0).default(0) });

export const statusRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/ping',
      access: 'member',
      summary: 'Check that the portal answers',
      response: z.object({ time }),
    },
    () => ({ time: new Date() }),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/changes',
      access: 'member',
      summary: 'Read the change log',
      query: changesQuerySchema,
      response: changesSchema,
    },
    ({ stores, query }) => readChanges(stores, query.since),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/store',
      access: 'admin',
      summary: "Read the database's schema version, size and counts",
      response: storeSummarySchema,
    },
    ({ stores }) => summariseStore(stores.db),
  ),
];
