import { z } from 'zod';
import { bucketSchema, listQuerySchema, type ListQuery, type Page } from '#shared/api/basics.ts';
import type { Collection } from '../../collections/collection.ts';
import type { Stores } from '../../store/signals/signal-store.ts';
import { defineRoute, type Route } from '../route.ts';

const summaryQuerySchema = listQuerySchema.pick({ filter: true, agg: true, tz: true });
const summarySchema = z.object({
  total: z.int(),
  aggregations: z.record(z.string(), z.array(bucketSchema)),
});

/** A list's total and aggregations, with none of its records. */
export function summaryRoute(
  { path, permission }: Pick<Collection, 'path' | 'permission'>,
  list: (stores: Stores, query: ListQuery) => Promise<Page<unknown>>,
): Route {
  return defineRoute(
    {
      method: 'get',
      path: `/v0/${path}/summary`,
      access: 'member',
      permission,
      summary: `Count ${path}`,
      query: summaryQuerySchema,
      response: summarySchema,
    },
    async ({ stores, query }) => {
      const countsOnly = { ...listQuerySchema.parse({}), ...query, length: 0 };
      const { total, aggregations } = await list(stores, countsOnly);
      return { total, aggregations };
    },
  );
}
