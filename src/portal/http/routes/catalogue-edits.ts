import { z } from 'zod';
import { mergeRequestSchema, type EditableCatalogue } from '#shared/api/catalogue.ts';
import type { Collection } from '../../collections/collection.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { createEntry, editEntry } from '../../ingest/edit-entry.ts';
import { mergeEntries, unmergeEntry } from '../../ingest/merges.ts';
import { showRecord } from '../../store/query/list-records.ts';
import { getRecord } from '../../store/records.ts';
import { defineRoute, type Call, type Route } from '../route.ts';
import { servedSchema } from '../served-schema.ts';

const EDITABLE: EditableCatalogue[] = [
  'threat_actors',
  'malware_kits',
  'attcks',
  'vulnerabilities',
  'sources',
  'personas',
  'companies',
];

const fieldsSchema = z
  .record(z.string(), z.unknown())
  .describe("Any of the entry's own fields, and its relations as lists of ids");

/** Commits a change to one entry, then has earlier reports and signals read for its new names. */
async function change(
  { stores, tasks, commit }: Call<unknown, unknown>,
  collection: Collection,
  write: () => number,
  include?: string,
): Promise<unknown> {
  let owner: number | undefined;
  const entry = await commit(() => {
    const id = write();
    owner = getRecord(stores, collection, id).owner;
    return showRecord(stores, collection, id, include);
  });
  if (owner !== undefined) await tasks.add({ kind: 'detection', owner });
  return entry;
}

function editRoutes(name: EditableCatalogue): Route[] {
  const collection = { ...COLLECTIONS[name], name };
  const path = `/v0/${collection.path}`;
  const shared = { body: fieldsSchema, response: servedSchema(COLLECTIONS[name]) };
  return [
    defineRoute(
      {
        ...shared,
        method: 'post',
        path,
        access: 'analyst',
        permission: collection.permission,
        summary: 'Create an entry',
        status: 201,
      },
      (call) => change(call, collection, () => createEntry(call.stores, collection, call.body)),
    ),
    defineRoute(
      {
        ...shared,
        method: 'patch',
        path: `${path}/{id}`,
        access: 'analyst',
        permission: collection.permission,
        summary: 'Edit an entry',
      },
      (call) => {
        const { stores, id, body: input, expectedVersion: version } = call;
        return change(call, collection, () =>
          editEntry(stores, collection, { id, input, version }),
        );
      },
    ),
  ];
}

function mergeRoutes(name: EditableCatalogue): Route[] {
  const collection = COLLECTIONS[name];
  const actions = [
    { action: 'merge', summary: 'Merge another entry into this one', apply: mergeEntries },
    { action: 'unmerge', summary: 'Take a merged entry out again', apply: unmergeEntry },
  ];
  return actions.map(({ action, summary, apply }) =>
    defineRoute(
      {
        method: 'post',
        path: `/v0/${collection.path}/{id}/${action}`,
        access: 'analyst',
        permission: collection.permission,
        summary,
        body: mergeRequestSchema,
        response: servedSchema(collection),
      },
      (call) =>
        change(
          call,
          collection,
          () => apply(call.stores, collection, call.id, call.body.id),
          'versions',
        ),
    ),
  );
}

export const catalogueEditRoutes: Route[] = [
  ...EDITABLE.flatMap(editRoutes),
  ...EDITABLE.filter((name) => COLLECTIONS[name].mergesByName).flatMap(mergeRoutes),
];
