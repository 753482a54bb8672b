import { z } from 'zod';
import { referenceSchema } from '#shared/api/basics.ts';
import { extrasSchema, relevancySchema } from '#shared/api/record.ts';
import type { Collection } from '../collections/collection.ts';

const reportedIocs = z.string().optional().describe('From the reports that name it, one a line');
const nameMap = z.record(z.string(), z.string()).describe('From id to name');

const schemas = new WeakMap<Collection, z.ZodType>();

/** A collection's records as the API serves them, for OpenAPI. */
export function servedSchema(collection: Collection): z.ZodType {
  const schema = schemas.get(collection) ?? build(collection);
  schemas.set(collection, schema);
  return schema;
}

function build(collection: Collection): z.ZodType {
  const { name, schema, relations, hasRelevancy, hasReadState, trackerId } = collection;
  const maps = (collection.nameMaps ?? []).map((relation) => [`${relation}_by_id`, nameMap]);
  const references = z.array(referenceSchema);
  const related = Object.entries(relations).map(([relation, { isEmbedded }]) => [
    relation,
    isEmbedded ? references : references.optional(),
  ]);
  return schema
    .extend(Object.fromEntries(related))
    .extend(Object.fromEntries(maps))
    .extend(trackerId ? { tracker_id: z.literal(trackerId) } : {})
    .extend(hasRelevancy ? relevancySchema.shape : {})
    .extend(hasReadState ? { user_state: z.object({ read: z.boolean() }) } : {})
    .extend('iocs' in schema.shape ? {} : { iocs: reportedIocs })
    .extend(extrasSchema.shape)
    .meta({ id: name });
}
