import { listQuerySchema, pageOf, type ListQuery, type Page } from '#shared/api/basics.ts';
import { signalSchema } from '#shared/api/signals.ts';
import type { Collection } from '../../collections/collection.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { signals } from '../../collections/signals.ts';
import { listRecords, showRecord } from '../../store/query/list-records.ts';
import { listSignals, showSignal } from '../../store/signals/list-signals.ts';
import type { Stores } from '../../store/signals/signal-store.ts';
import { defineRoute, type Route } from '../route.ts';
import { servedSchema } from '../served-schema.ts';
import { summaryRoute } from './summary.ts';

const showQuerySchema = listQuerySchema.pick({ include: true });

async function pageFor(
  stores: Stores,
  collection: Collection,
  query: ListQuery,
): Promise<Page<unknown>> {
  return collection === signals
    ? listSignals(stores, query)
    : listRecords(stores, collection, query);
}

function readRoutes(collection: Collection): Route[] {
  const isSignals = collection === signals;
  const record = isSignals ? signalSchema : servedSchema(collection);
  const path = `/v0/${collection.path}`;
  const list = defineRoute(
    {
      method: 'get',
      path,
      access: 'member',
      permission: collection.permission,
      summary: `List ${collection.name}`,
      query: listQuerySchema,
      response: pageOf(record),
    },
    ({ stores, query }) => pageFor(stores, collection, query),
  );
  const show = defineRoute(
    {
      method: 'get',
      path: `${path}/{id}`,
      access: 'member',
      permission: collection.permission,
      summary: `Read one of ${collection.name}`,
      query: showQuerySchema,
      response: record,
    },
    ({ stores, id, query }) =>
      isSignals ? showSignal(stores, id) : showRecord(stores, collection, id, query.include),
  );
  const summary = summaryRoute(collection, (stores, query) => pageFor(stores, collection, query));
  // The first route to match answers, and `{id}` would match "summary".
  return [list, summary, show];
}

export const collectionRoutes: Route[] = Object.values(COLLECTIONS).flatMap(readRoutes);
