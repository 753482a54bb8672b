import { listQuerySchema, pageOf } from '#shared/api/basics.ts';
import { signalSchema } from '#shared/api/signals.ts';
import type { Collection } from '../../collections/collection.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { signals } from '../../collections/signals.ts';
import { listRecords, showRecord } from '../../store/query/list-records.ts';
import { listSignals, showSignal } from '../../store/signals/list-signals.ts';
import { defineRoute, type Route } from '../route.ts';
import { servedSchema } from '../served-schema.ts';

const showQuerySchema = listQuerySchema.pick({ include: true });

function readRoutes(collection: Collection): Route[] {
  const isSignals = collection === signals;
  const record = isSignals ? signalSchema : servedSchema(collection);
  const path = `/v0/${collection.path}`;
  const list = defineRoute(
    {
      method: 'get',
      path,
      summary: `List ${collection.name}`,
      query: listQuerySchema,
      response: pageOf(record),
    },
    ({ stores, query }) =>
      isSignals ? listSignals(stores, query) : listRecords(stores, collection, query),
  );
  const show = defineRoute(
    {
      method: 'get',
      path: `${path}/{id}`,
      summary: `Read one of ${collection.name}`,
      query: showQuerySchema,
      response: record,
    },
    ({ stores, id, query }) =>
      isSignals ? showSignal(stores, id) : showRecord(stores, collection, id, query.include),
  );
  return [list, show];
}

export const collectionRoutes: Route[] = Object.values(COLLECTIONS).flatMap(readRoutes);
