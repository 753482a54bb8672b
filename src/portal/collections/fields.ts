import { z } from 'zod';
import { isCatalogue, type Collection } from './collection.ts';

export type FieldType = 'text' | 'keyword' | 'number' | 'date' | 'boolean';

export interface Field {
  /** Dotted, as in a filter: `client_state.status`. */
  name: string;
  type: FieldType;
  /** The lists to step through, each a JSON path from the one before. */
  lists: string[];
  /** The JSON path of the value within the record, or within an item of the last list. */
  path: string;
}

type Place = Omit<Field, 'type'>;

const fieldsByCollection = new WeakMap<Collection, Map<string, Field>>();
const pathsByCollection = new WeakMap<Collection, string[][]>();

/** A collection's fields, read from its schema. */
export function fieldsIn(collection: Collection): Map<string, Field> {
  let fields = fieldsByCollection.get(collection);
  if (!fields) {
    fields = new Map();
    for (const field of fieldsUnder(collection.schema, { name: '', lists: [], path: '$' })) {
      const type = collection.searchable.includes(field.name) ? 'text' : field.type;
      fields.set(field.name, { ...field, type });
    }
    fieldsByCollection.set(collection, fields);
  }
  return fields;
}

/** The text values that a bare term is sought in, with the record's ids. */
export function searchableText(collection: Collection, record: unknown): string[] {
  const texts: string[] = [];
  for (const path of searchablePaths(collection)) {
    for (const value of valuesAt(record, path)) {
      if (typeof value === 'string' || typeof value === 'number') texts.push(String(value));
    }
  }
  return texts;
}

function searchablePaths(collection: Collection): string[][] {
  const ids = isCatalogue(collection) ? ['external_id'] : ['external_id', 'id'];
  const paths =
    pathsByCollection.get(collection) ??
    [...collection.searchable, ...ids].map((name) => name.split('.'));
  pathsByCollection.set(collection, paths);
  return paths;
}

/** The values at the end of a path, through any lists on the way. */
export function valuesAt(value: unknown, path: string[], depth = 0): unknown[] {
  if (value === null || value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, path, depth));
  if (typeof value !== 'object') return [value];
  const key = path[depth];
  return key === undefined ? [] : valuesAt(Reflect.get(value, key), path, depth + 1);
}

function fieldsUnder(schema: z.core.$ZodType, place: Place): Field[] {
  if (schema instanceof z.ZodObject) {
    return Object.entries<z.core.$ZodType>(schema.shape).flatMap(([key, child]) => {
      const name = place.name ? `${place.name}.${key}` : key;
      return fieldsUnder(child, { ...place, name, path: `${place.path}.${key}` });
    });
  }
  if (schema instanceof z.ZodArray) {
    return fieldsUnder(schema.element, {
      ...place,
      lists: [...place.lists, place.path],
      path: '$',
    });
  }
  if (isWrapper(schema)) return fieldsUnder(schema.unwrap(), place);
  return [{ ...place, type: typeOf(schema) }];
}

function isWrapper(schema: z.core.$ZodType): schema is z.ZodNullable {
  const wrappers = [z.ZodDefault, z.ZodPrefault, z.ZodNullable, z.ZodOptional];
  return wrappers.some((wrapper) => schema instanceof wrapper);
}

function typeOf(schema: z.core.$ZodType): FieldType {
  if (schema instanceof z.ZodISODateTime) return 'date';
  if (schema instanceof z.ZodNumber) return 'number';
  return schema instanceof z.ZodBoolean ? 'boolean' : 'keyword';
}
