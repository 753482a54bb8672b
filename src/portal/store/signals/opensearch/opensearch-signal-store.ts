import type { API, Types } from '@opensearch-project/opensearch';
import { z } from 'zod';
import { LIMITS } from '#shared/limits.ts';
import type { Database } from '../../database.ts';
import { EVERYTHING } from '../../query/condition.ts';
import type { SortKey } from '../../query/sorting.ts';
import type { SignalStore, StoredSignal } from '../signal-store.ts';
import { allOf, isString, orderedPath, scopedQuery, type Query } from './compile-query.ts';
import { countEntities, countPeriods, countValues } from './count-buckets.ts';
import { removeOldSignals } from './opensearch-signal-expiry.ts';
import { saveMentions, saveSignals } from './opensearch-signal-writes.ts';
import { countHits, findSources } from './read-index.ts';
import { signalOf, sourceSchema } from './signal-document.ts';
import { DEEPEST_PAGE } from './signal-index.ts';
import { settledSequence } from './write-turns.ts';

type Sort = Types.Common.SortCombinations;

const WITHOUT_ORIGINAL = { excludes: ['kept.original'] };
const IN_SEQUENCE: Sort[] = [{ sequence: 'asc' }];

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
    save: (signals, keptSince) => saveSignals(db, signals, keptSince),

    removeOld: (batch) => removeOldSignals(db, batch),

    saveMentions: (mentions) => saveMentions(db, mentions),

    async latestSequence(owner) {
      const query = allOf([{ term: { owner } }, after(0)]);
      const newest: API.Search_RequestBody = { query, size: 1, sort: [{ sequence: 'desc' }] };
      const [last] = await findSources(db, sequenceSchema, { ...newest, _source: ['sequence'] });
      return last?.sequence ?? 0;
    },

    async search(principal, { where, sort, start, length, withOriginal }) {
      if (length === 0 || start + length > DEEPEST_PAGE) return [];
      return find({
        query: scopedQuery(principal, where),
        sort: sortOf(sort),
        from: start,
        size: length,
        _source: withOriginal || WITHOUT_ORIGINAL,
      });
    },

    async count(principal, where) {
      const query = scopedQuery(principal, where);
      const most = LIMITS.exactTotal + 1;
      return Math.min(await countHits(db, { query, track_total_hits: most }), most);
    },

    countByField(principal, where, by) {
      const count = by.field.type === 'date' ? countPeriods : countValues;
      return count(db, scopedQuery(principal, where), by);
    },

    countByEntity: (principal, where, collection) =>
      countEntities(db, scopedQuery(principal, where), collection),

    readAfter(principal, where, { sequence, length, owner }) {
      const ofOwner = owner === undefined ? [] : [{ term: { owner } }];
      const query = scopedQuery(principal, where, after(sequence), ...ofOwner);
      return find({ query, sort: IN_SEQUENCE, size: length });
    },

    async hostNamesAfter(principal, { sequence, length }) {
      const found = await findSources(db, hostsSchema, {
        query: scopedQuery(principal, EVERYTHING, after(sequence)),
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
