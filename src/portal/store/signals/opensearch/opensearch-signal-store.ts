import type { API, Types } from '@opensearch-project/opensearch';
import { z } from 'zod';
import type { Database } from '../../database.ts';
import type { SortKey } from '../../query/sorting.ts';
import { portalView } from '../../scope.ts';
import { MOST_COUNTED } from '../signal-store.ts';
import type { Found, SignalSearch, SignalStore, StoredSignal } from '../signal-store.ts';
import { HAS_HOST_NAMES } from '../signal-versions.ts';
import { allOf, isString, orderedPath, scopedQuery, type Query } from './compile-query.ts';
import { countCombinations, countingOf } from './count-buckets.ts';
import { removeOldSignals } from './opensearch-signal-expiry.ts';
import { saveMentions, saveSignals } from './opensearch-signal-writes.ts';
import { findSources, searchIndex } from './read-index.ts';
import { signalOf, sourceSchema } from './signal-document.ts';
import { DEEPEST_PAGE } from './signal-index.ts';
import { settledSequence } from './write-turns.ts';

type Sort = Types.Common.SortCombinations;

const BATCH_LENGTH = 4000;
const WITHOUT_ORIGINAL = { excludes: ['kept.original'] };
const IN_SEQUENCE: Sort[] = [{ sequence: 'asc' }];

const foundSchema = z.object({
  hits: z.object({
    total: z.object({ value: z.int() }),
    hits: z.array(z.object({ _source: sourceSchema })),
  }),
  aggregations: z.record(z.string(), z.unknown()).default({}),
});
const sequenceSchema = z.object({ sequence: z.int() });
// OpenSearch leaves out an object from which nothing was asked for, and an empty list.
const hostsSchema = sequenceSchema.extend({
  kept: z
    .object({ fields: z.object({ attributes: z.object({ hostname: z.array(z.string()) }) }) })
    .optional(),
});

export function openSearchSignalStore(db: Database): SignalStore {
  const find = async (body: API.Search_RequestBody): Promise<StoredSignal[]> =>
    (await findSources(db, sourceSchema, { _source: WITHOUT_ORIGINAL, ...body })).map(signalOf);
  const after = (sequence: number): Query => ({
    range: { sequence: { gt: sequence, lte: settledSequence(db) } },
  });

  return {
    batchLength: BATCH_LENGTH,

    save: (signals, keptSince) => saveSignals(db, signals, keptSince),

    removeOld: (batch) => removeOldSignals(db, batch),

    saveMentions: (mentions) => saveMentions(db, mentions),

    async latestSequence(owner) {
      const query = allOf([{ term: { owner } }, after(0)]);
      const newest: API.Search_RequestBody = { query, size: 1, sort: [{ sequence: 'desc' }] };
      const [last] = await findSources(db, sequenceSchema, { ...newest, _source: ['sequence'] });
      return last?.sequence ?? 0;
    },

    search: (principal, search) => searchSignals(db, scopedQuery(principal, search.where), search),

    async countPairs(owner, where, [collection, other]) {
      const query = scopedQuery(portalView(db, owner).principal, where, { term: { owner } });
      const pairs = await countCombinations(db, query, [collection, other]);
      return pairs.map(({ key, doc_count: count }) => ({
        id: Number(key[collection]),
        otherId: Number(key[other]),
        count,
      }));
    },

    readAfter(principal, where, { sequence, length, owner }) {
      const ofOwner = owner === undefined ? [] : [{ term: { owner } }];
      const query = scopedQuery(principal, where, after(sequence), ...ofOwner);
      return find({ query, sort: IN_SEQUENCE, size: length });
    },

    async hostNamesAfter(principal, { sequence, length }) {
      const found = await findSources(db, hostsSchema, {
        query: scopedQuery(principal, HAS_HOST_NAMES, after(sequence)),
        sort: IN_SEQUENCE,
        size: length,
        _source: ['sequence', 'kept.fields.attributes.hostname'],
      });
      return found.map((each) => ({
        sequence: each.sequence,
        hosts: each.kept?.fields.attributes.hostname ?? [],
      }));
    },

    readAt: (principal, where, sequence) =>
      find({ query: scopedQuery(principal, where, { term: { sequence } }) }),
  };
}

/** The page, its total and its aggregations are one request. */
async function searchSignals(db: Database, query: Query, search: SignalSearch): Promise<Found> {
  const { sort, start, length, withOriginal, aggregations = [] } = search;
  const countings = aggregations.map((by) => countingOf(db, query, by));
  const page = {
    sort: sortOf(sort),
    from: start,
    size: length,
    _source: withOriginal || WITHOUT_ORIGINAL,
  };
  const reply = await searchIndex(db, foundSchema, {
    query,
    ...(length > 0 && start + length <= DEEPEST_PAGE ? page : { size: 0 }),
    track_total_hits: MOST_COUNTED,
    aggs: Object.fromEntries(countings.map(({ asked }, at) => [at, asked])),
  });
  if (!reply) return { signals: [], total: 0, counts: countings.map(() => []) };
  return {
    signals: reply.hits.hits.map((hit) => signalOf(hit['_source'])),
    total: Math.min(reply.hits.total.value, MOST_COUNTED),
    counts: await Promise.all(countings.map(async ({ read }, at) => read(reply.aggregations[at]))),
  };
}

/** Ties, and signals of the same second, go by their order of arrival, as SQLite's row ids do. */
function sortOf(keys: SortKey[]): Sort[] {
  const sorts: Sort[] = [];
  for (const { field, isDescending } of keys) {
    if (field === 'relevancy') continue;
    const order = isDescending ? 'desc' : 'asc';
    if (field.name === 'timestamp') return [...sorts, { second: order }, { sequence: order }];
    const unmapped = isString(field) ? 'keyword' : 'long';
    sorts.push({ [orderedPath(field)]: { order, missing: '_last', unmapped_type: unmapped } });
  }
  return [...sorts, { second: 'desc' }, { sequence: 'desc' }];
}
