import { z } from 'zod';
import { mergeRequestSchema, type EditableCatalogue } from '#shared/api/catalogue.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { createEntry, editEntry } from '../../ingest/edit-entry.ts';
import { mergeEntries, unmergeEntry } from '../../ingest/merges.ts';
import { showRecord } from '../../store/query/list-records.ts';
import { defineRoute, type Route } from '../route.ts';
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

function editRoutes(name: EditableCatalogue): Route[] {
  const collection = { ...COLLECTIONS[name], name };
  const path = `/v0/${collection.path}`;
  const shared = { body: fieldsSchema, response: servedSchema(COLLECTIONS[name]) };
  return [
    defineRoute(
      { ...shared, method: 'post', path, summary: 'Create an entry', status: 201 },
      ({ stores, body, commit }) =>
        commit(() => showRecord(stores, collection, createEntry(stores, collection, body))),
    ),
    defineRoute(
      { ...shared, method: 'patch', path: `${path}/{id}`, summary: 'Edit an entry' },
      ({ stores, id, body, expectedVersion, commit }) =>
        commit(() => {
          editEntry(stores, collection, { id, input: body, version: expectedVersion });
          return showRecord(stores, collection, id);
        }),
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
        summary,
        body: mergeRequestSchema,
        response: servedSchema(collection),
      },
      ({ stores, id, body, commit }) =>
        commit(() => {
          apply(stores, collection, id, body.id);
          return showRecord(stores, collection, id, 'versions');
        }),
    ),
  );
}

export const catalogueEditRoutes: Route[] = [
  ...EDITABLE.flatMap(editRoutes),
  ...EDITABLE.filter((name) => COLLECTIONS[name].mergesByName).flatMap(mergeRoutes),
];
