import { z } from 'zod';
import { ApiError, parseInput } from '#shared/api-error.ts';
import type { Bucket } from '#shared/api/basics.ts';
import { LIMITS } from '#shared/limits.ts';
import { UTC } from '#shared/time-zone.ts';
import type { Collection, Relation } from '../../collections/collection.ts';
import type { Field } from '../../collections/fields.ts';
import type { Database } from '../database.ts';
import type { Principal } from '../scope.ts';
import { sql, type Sql } from '../sql.ts';
import { commaSeparated, fieldNamed, followPath } from './field-paths.ts';
import { fieldSql, type Table } from './table.ts';

const DATE_FORMATS = { year: '%Y', month: '%Y-%m', day: '%Y-%m-%d', hour: '%Y-%m-%dT%H' };

const optionsSchema = z.strictObject({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageLength).default(LIMITS.pageLength),
  by: z.enum(['year', 'month', 'day', 'hour']).default('month'),
});

export interface FieldAggregation extends z.infer<typeof optionsSchema> {
  name: string;
  field: Field;
  /** The zone whose days and months the buckets follow. */
  zone?: string;
  /** The relations that lead to the records with the field, if it is not the collection's own. */
  through?: Relation[];
}

export interface RelationAggregation extends z.infer<typeof optionsSchema> {
  name: string;
  relations: Relation[];
}

export type Aggregation = FieldAggregation | RelationAggregation;

/** Reads `threat_actors(limit:5),published_at(by:month)`. */
export function parseAggregations(
  principal: Principal,
  collection: Collection,
  text: string,
): Aggregation[] {
  return commaSeparated(text).map((item) => {
    const [, name, settings = ''] = /^([@\w.]+)\s*(?:\((.*)\))?$/.exec(item) ?? [];
    if (!name) throw new ApiError('BadRequest', `"${item}" is not written as field(limit:5).`);
    const pairs = commaSeparated(settings).map((setting) =>
      setting.split(':').map((half) => half.trim()),
    );
    const options = parseInput(optionsSchema, Object.fromEntries(pairs));

    const { relations, collection: reached, rest } = followPath(principal, collection, name);
    const countsRelated = relations.length > 0 && ['', 'id', 'name'].includes(rest);
    if (countsRelated) return { name, relations, ...options };
    const zone = principal.timeZone;
    // Nothing joins to signals, so they are counted only by their own fields.
    if (relations.length === 0 || collection.name === 'signals') {
      return { name, field: fieldNamed(collection, name), zone, ...options };
    }
    return { name, field: fieldNamed(reached, rest), through: relations, zone, ...options };
  });
}

/** The rows of a table that a query matches. */
export interface Selection {
  table: Table;
  from: Sql;
  where: Sql;
}

/** Dates come in order, and a limit keeps the latest. Other values come most frequent first. */
export function countByField(
  db: Database,
  { table, from, where }: Selection,
  { field, by, limit, zone = UTC }: FieldAggregation,
): Bucket[] {
  const { value, items } = fieldSql(table, field);
  const isDate = field.type === 'date';
  const wallClock = zone === UTC ? value : sql`wall_clock(${value}, ${zone})`;
  const key = isDate ? sql`strftime(${DATE_FORMATS[by]}, ${wallClock})` : value;
  const rows = db.all<{ bucket: string | number; count: number }>(sql`
    SELECT ${key} AS bucket, count(DISTINCT ${table.rowId}) AS count
    FROM ${from} ${items ? sql`, ${items}` : sql``}
    WHERE ${where} AND ${value} IS NOT NULL
    GROUP BY bucket ORDER BY ${isDate ? sql`bucket DESC` : sql`count DESC, bucket`} LIMIT ${limit}`);
  return (isDate ? rows.toReversed() : rows).map(({ bucket, count }) => {
    const typedKey = field.type === 'boolean' ? Boolean(bucket) : bucket;
    return { key: typedKey, name: String(typedKey), count };
  });
}
