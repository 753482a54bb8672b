import type { Types } from '@opensearch-project/opensearch';
import { z } from 'zod';
import type { Bucket } from '#shared/api/basics.ts';
import { UTC } from '#shared/time-zone.ts';
import type { Database } from '../../database.ts';
import type { FieldAggregation } from '../../query/aggregations.ts';
import type { SignalAggregation } from '../signal-store.ts';
import { isDay, isString, type Query } from './compile-query.ts';
import { searchIndex } from './read-index.ts';
import { pathIn } from './signal-document.ts';

type Container = Types.Common_Aggregations.AggregationContainer;

const DATE_FORMATS = { year: 'uuuu', month: 'uuuu-MM', day: 'uuuu-MM-dd', hour: "uuuu-MM-dd'T'HH" };
/** Each shard reports this many values, so counts are exact unless there are more. */
const SHARD_VALUES = 10_000;
const ENTITIES_A_PAGE = 10_000;

const termsSchema = z.object({
  sum_other_doc_count: z.int(),
  buckets: z.array(z.object({ key: z.union([z.string(), z.number()]), doc_count: z.int() })),
});
const periodsSchema = z.object({
  buckets: z.array(z.object({ key_as_string: z.string(), doc_count: z.int() })),
});
const kindOfTimeSchema = z.object({ periods: periodsSchema });
const kindsOfTimeSchema = z.object({ moments: kindOfTimeSchema, days: kindOfTimeSchema });
const combinationSchema = z.object({ key: z.record(z.string(), z.string()), doc_count: z.int() });
const combinationsSchema = z.object({
  aggregations: z.object({ all: z.object({ buckets: z.array(combinationSchema) }) }),
});

/** One aggregation of a search: what to ask, and how to read its part of the reply. */
export interface Counting {
  asked: Container;
  read: (reply: unknown) => Bucket[] | Promise<Bucket[]>;
}

export function countingOf(db: Database, query: Query, by: SignalAggregation): Counting {
  if ('collection' in by) return entityCounting(db, query, by.collection);
  return by.field.type === 'date' ? periodCounting(by) : valueCounting(by);
}

function commonest(field: string, size: number): Container {
  const terms = { field, size, shard_size: SHARD_VALUES };
  return { terms };
}

function valueCounting({ field, limit }: FieldAggregation): Counting {
  const path = pathIn(isString(field) ? 'exact' : 'number', field);
  return {
    asked: commonest(path, limit),
    read: (reply) =>
      termsSchema.parse(reply).buckets.map((bucket) => {
        const key = field.type === 'boolean' ? Boolean(bucket.key) : bucket.key;
        return { key, name: String(key), count: bucket.doc_count };
      }),
  };
}

/** A calendar day is the same day in every zone, so outside UTC those are counted apart. */
function periodCounting(aggregation: FieldAggregation): Counting {
  const { field, limit, zone = UTC } = aggregation;
  if (zone === UTC) {
    const read = (reply: unknown): Bucket[] => latestPeriods([periodsSchema.parse(reply)], limit);
    return { asked: histogramOf(aggregation, UTC), read };
  }
  // Java knows a zone only in its proper letter case.
  const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions();
  const part = (isWholeDay: boolean): Container => ({
    filter: isDay(field, isWholeDay),
    aggs: { periods: histogramOf(aggregation, isWholeDay ? UTC : timeZone) },
  });
  return {
    asked: { filter: { match_all: {} }, aggs: { moments: part(false), days: part(true) } },
    read(reply) {
      const { moments, days } = kindsOfTimeSchema.parse(reply);
      return latestPeriods([moments.periods, days.periods], limit);
    },
  };
}

function histogramOf({ field, by }: FieldAggregation, zone: string): Container {
  return {
    date_histogram: {
      field: pathIn('date', field),
      calendar_interval: by,
      format: DATE_FORMATS[by],
      time_zone: zone,
      min_doc_count: 1,
    },
  };
}

function latestPeriods(histograms: z.infer<typeof periodsSchema>[], limit: number): Bucket[] {
  const counts = new Map<string, number>();
  for (const bucket of histograms.flatMap(({ buckets }) => buckets)) {
    counts.set(bucket.key_as_string, (counts.get(bucket.key_as_string) ?? 0) + bucket.doc_count);
  }
  const keys = [...counts.keys()].toSorted().slice(-limit);
  return keys.map((key) => ({ key, name: key, count: counts.get(key) ?? 0 }));
}

function bucketOf(id: unknown, count: number): Bucket {
  return { key: Number(id), name: String(id), count };
}

function entityCounting(db: Database, query: Query, collection: string): Counting {
  return {
    asked: commonest(`entity.${collection}`, ENTITIES_A_PAGE),
    async read(reply) {
      const { buckets, sum_other_doc_count: unlisted } = termsSchema.parse(reply);
      if (unlisted === 0) return buckets.map(({ key, doc_count: count }) => bucketOf(key, count));
      const all = await countCombinations(db, query, [collection]);
      return all.map(({ key, doc_count: count }) => bucketOf(key[collection], count));
    },
  };
}

/** Counts by an entry of each collection. It pages, because a reply has only so many buckets. */
export async function countCombinations(
  db: Database,
  query: Query,
  collections: string[],
): Promise<z.infer<typeof combinationSchema>[]> {
  const sources = collections.map((name) => ({ [name]: { terms: { field: `entity.${name}` } } }));
  const all: z.infer<typeof combinationSchema>[] = [];
  for (let isLast = false; !isLast;) {
    const composite = { sources, size: ENTITIES_A_PAGE, after: all.at(-1)?.key };
    const body = { size: 0, query, aggs: { all: { composite } } };
    const page = (await searchIndex(db, combinationsSchema, body))?.aggregations.all.buckets ?? [];
    all.push(...page);
    isLast = page.length < ENTITIES_A_PAGE;
  }
  return all;
}
