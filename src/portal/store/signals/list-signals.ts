import { ApiError } from '#shared/api-error.ts';
import type { Bucket, ListQuery, Page, Reference } from '#shared/api/basics.ts';
import { listQuerySchema } from '#shared/api/basics.ts';
import type { Signal } from '#shared/api/signals.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { distinctBy, unique } from '#shared/words.ts';
import type { CollectionName } from '../../collections/collection.ts';
import { signals as collection } from '../../collections/signals.ts';
import { parseAggregations, type Aggregation } from '../query/aggregations.ts';
import type { SignalCondition } from '../query/condition.ts';
import { commaSeparated, followPath, unknownField } from '../query/field-paths.ts';
import { parseSort } from '../query/sorting.ts';
import { referencesById } from '../references.ts';
import { assertMayRead, type Principal, type View } from '../scope.ts';
import { entityBuckets } from './entity-buckets.ts';
import { signalConditionOf } from './signal-filter.ts';
import type { Found, SignalAggregation, StoredSignal, Stores } from './signal-store.ts';
import { withSourceMarkings } from './source-markings.ts';

export async function listSignals(stores: Stores, query: ListQuery): Promise<Page<Signal>> {
  assertMayRead(stores.principal, collection);
  return listWithin('', stores, query);
}

/** Leak-site claims are signals, but come with a module that does not open the other signals. */
export async function listVictims(stores: Stores, query: ListQuery): Promise<Page<Signal>> {
  assertMayRead(stores.principal, { permission: 'ransomware' });
  return listWithin('category:ransomware', stores, query);
}

/** The scope is bound apart from the caller's filter, so no bracket in that can widen it. */
async function listWithin(scope: string, stores: Stores, query: ListQuery): Promise<Page<Signal>> {
  const { principal, signals } = stores;
  const { start, length, resource_id: onlyId } = query;
  const filters = [scope, query.filter, onlyId === undefined ? '' : `id:${quoted(onlyId)}`];
  const where: SignalCondition = {
    kind: 'and',
    of: filters.map((filter) => signalConditionOf(stores, filter)),
  };
  const sort = parseSort(collection, query.sort);
  const withOriginal = includesRaw(principal, query.include);

  const asked = parseAggregations(principal, collection, query.agg);
  const search = { where, sort, start, length, withOriginal, aggregations: asked.map(forStore) };
  const { signals: found, total, counts } = await signals.search(principal, search);

  const aggregations: Record<string, Bucket[]> = {};
  for (const [at, aggregation] of asked.entries()) {
    const buckets = counts[at] ?? [];
    aggregations[aggregation.name] =
      'field' in aggregation ? buckets : entityBuckets(stores, buckets, aggregation.limit);
  }
  return { data: serveSignals(stores, found), total, aggregations };
}

/** The newest few signals that meet a condition, and how many there are. */
export function newestSignals(
  { principal, signals }: Stores,
  where: SignalCondition,
  length: number,
): Promise<Found> {
  return signals.search(principal, { where, sort: [], start: 0, length, withOriginal: false });
}

export async function showSignal(stores: Stores, id: string): Promise<Signal> {
  const query = listQuerySchema.parse({ resource_id: id, include: 'raw' });
  const [signal] = (await listSignals(stores, query)).data;
  if (!signal) throw new ApiError('NotFound', `There is no signal ${id}.`);
  return signal;
}

/** A signal always carries its entities, so `raw` is the only include that changes anything. */
function includesRaw(principal: Principal, include: string): boolean {
  const names = commaSeparated(include);
  for (const name of names) {
    const isKnown =
      ['raw', 'catalog'].includes(name) || !followPath(principal, collection, name).rest;
    if (!isKnown) throw unknownField(collection, name);
  }
  return names.includes('raw');
}

function forStore(aggregation: Aggregation): SignalAggregation {
  if ('field' in aggregation) return aggregation;
  const [relation, ...deeper] = aggregation.relations;
  if (!relation || deeper.length > 0) throw unknownField(collection, aggregation.name);
  return { collection: relation.to };
}

export function serveSignals(view: View, found: StoredSignal[]): Signal[] {
  const ids = found.flatMap(({ entities }) => Object.values(entities).flat());
  const references = referencesById(view, unique(ids));

  return withSourceMarkings(view.db, found).map(({ fields, entities, original }) => {
    const named = (name: CollectionName): Reference[] => {
      const entries = (entities[name] ?? []).flatMap((id) => references.get(id) ?? []);
      return distinctBy(entries, ({ id }) => id);
    };
    const [source] = named('sources');
    const catalog = {
      category: fields.category,
      source: source?.name ?? null,
      source_id: source?.id ?? null,
      threatactor: named('threat_actors'),
      malwarekit: named('malware_kits'),
      vulnerability: named('vulnerabilities'),
      attcks: named('attcks'),
      technologies: named('technologies'),
      locations: named('countries'),
      industry_sectors: named('sectors'),
    };
    return { ...fields, catalog, raw: original };
  });
}
