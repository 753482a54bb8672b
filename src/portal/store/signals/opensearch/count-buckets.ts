import type { Types } from '@opensearch-project/opensearch';
import { z } from 'zod';
import type { Bucket } from '#shared/api/basics.ts';
import { UTC } from '#shared/time-zone.ts';
import type { Database } from '../../database.ts';
import type { FieldAggregation } from '../../query/aggregations.ts';
import { isDay, isString, type Query } from './compile-query.ts';
import { searchIndex } from './read-index.ts';
import { pathIn } from './signal-document.ts';

type Aggregations = Record<string, Types.Common_Aggregations.AggregationContainer>;

const DATE_FORMATS = { year: 'uuuu', month: 'uuuu-MM', day: 'uuuu-MM-dd', hour: "uuuu-MM-dd'T'HH" };
/** Each shard reports this many values, so counts are exact unless there are more. */
const SHARD_VALUES = 10_000;
const ENTITIES_A_PAGE = 10_000;

const bucketsOf = <Key>(
  key: z.ZodType<Key>,
): z.ZodType<{ buckets: { key: Key; doc_count: number }[] }> =>
  z.object({ buckets: z.array(z.object({ key, doc_count: z.int() })) });

const termsSchema = bucketsOf(z.union([z.string(), z.number()]));
const periodsSchema = z.object({
  periods: z.object({
    buckets: z.array(z.object({ key_as_string: z.string(), doc_count: z.int() })),
  }),
});
const pairsSchema = bucketsOf(z.object({ id: z.string(), owner: z.int() }));

async function aggregate<Result>(
  db: Database,
  query: Query,
  aggs: Aggregations,
  result: z.ZodType<Result>,
): Promise<Result[]> {
  const schema = z.object({ aggregations: z.record(z.string(), result) });
  const reply = await searchIndex(db, schema, { size: 0, query, aggs });
  return Object.values(reply?.aggregations ?? {});
}

export async function countValues(
  db: Database,
  query: Query,
  { field, limit }: FieldAggregation,
): Promise<Bucket[]> {
  const path = pathIn(isString(field) ? 'exact' : 'number', field);
  const terms = { field: path, size: limit, shard_size: SHARD_VALUES };
  const results = await aggregate(db, query, { values: { terms } }, termsSchema);
  return results
    .flatMap(({ buckets }) => buckets)
    .map((bucket) => {
      const key = field.type === 'boolean' ? Boolean(bucket.key) : bucket.key;
      return { key, name: String(key), count: bucket.doc_count };
    });
}

/** A calendar day is the same day in every zone, so those are counted apart from moments. */
export async function countPeriods(
  db: Database,
  query: Query,
  aggregation: FieldAggregation,
): Promise<Bucket[]> {
  const { field, by, limit, zone = UTC } = aggregation;
  const inZone = (timeZone: string): Aggregations => ({
    periods: {
      date_histogram: {
        field: pathIn('date', field),
        calendar_interval: by,
        format: DATE_FORMATS[by],
        // Java knows a zone only in its proper letter case.
        time_zone: new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone,
        min_doc_count: 1,
      },
    },
  });
  const parts: Aggregations = {
    moments: { filter: isDay(field, false), aggs: inZone(zone) },
    days: { filter: isDay(field, true), aggs: inZone(UTC) },
  };
  const results = await aggregate(db, query, parts, periodsSchema);

  const counts = new Map<string, number>();
  for (const bucket of results.flatMap(({ periods }) => periods.buckets)) {
    counts.set(bucket.key_as_string, (counts.get(bucket.key_as_string) ?? 0) + bucket.doc_count);
  }
  const keys = [...counts.keys()].toSorted().slice(-limit);
  return keys.map((key) => ({ key, name: key, count: counts.get(key) ?? 0 }));
}

/** It pages, because there may be more entities than a reply may have buckets. */
export async function countEntities(
  db: Database,
  query: Query,
  collection: string,
): Promise<{ id: number; owner: number; count: number }[]> {
  const sources: Record<string, Types.Common_Aggregations.CompositeAggregationSource>[] = [
    { id: { terms: { field: `entity.${collection}` } } },
    { owner: { terms: { field: 'owner' } } },
  ];
  const pairs: z.infer<typeof pairsSchema>['buckets'] = [];
  for (let isLast = false; !isLast;) {
    const composite = { sources, size: ENTITIES_A_PAGE, after: pairs.at(-1)?.key };
    const [page] = await aggregate(db, query, { pairs: { composite } }, pairsSchema);
    pairs.push(...(page?.buckets ?? []));
    isLast = page?.buckets.length !== ENTITIES_A_PAGE;
  }
  return pairs.map(({ key, doc_count: count }) => ({
    id: Number(key.id),
    owner: key.owner,
    count,
  }));
}
