import { ApiError } from '#shared/api-error.ts';
import type { Bucket, ListQuery, Page, Reference } from '#shared/api/basics.ts';
import { listQuerySchema } from '#shared/api/basics.ts';
import type { Signal } from '#shared/api/signals.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { unique } from '#shared/words.ts';
import type { CollectionName } from '../../collections/collection.ts';
import { signals as collection } from '../../collections/signals.ts';
import { parseAggregations, type Aggregation } from '../query/aggregations.ts';
import type { SignalCondition } from '../query/condition.ts';
import { commaSeparated, followPath, unknownField } from '../query/field-paths.ts';
import { parseSort } from '../query/sorting.ts';
import { referencesById } from '../references.ts';
import { assertMayRead, type Principal, type View } from '../scope.ts';
import { signalConditionOf } from './signal-filter.ts';
import type { StoredSignal, Stores } from './signal-store.ts';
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

  const aggregations: Record<string, Bucket[]> = {};
  for (const aggregation of parseAggregations(principal, collection, query.agg)) {
    aggregations[aggregation.name] = await aggregate(stores, where, aggregation);
  }
  const found = await signals.search(principal, { where, sort, start, length, withOriginal });
  const total = await signals.count(principal, where);
  return { data: serveSignals(stores, found), total, aggregations };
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

async function aggregate(
  stores: Stores,
  where: SignalCondition,
  aggregation: Aggregation,
): Promise<Bucket[]> {
  const { principal, signals } = stores;
  if ('field' in aggregation) return signals.countByField(principal, where, aggregation);
  const [relation, ...deeper] = aggregation.relations;
  if (!relation || deeper.length > 0) throw unknownField(collection, aggregation.name);

  const counts = await signals.countByEntity(principal, where, relation.to);
  const references = referencesById(stores, unique(counts.map(({ id }) => id)));
  const buckets = new Map<number, Bucket>();
  for (const { id, count } of counts) {
    const entry = references.get(id);
    if (!entry) continue;
    const total = count + (buckets.get(entry.id)?.count ?? 0);
    buckets.set(entry.id, { key: entry.id, name: entry.name, count: total });
  }
  return [...buckets.values()]
    .toSorted(
      (first, second) => second.count - first.count || first.name.localeCompare(second.name),
    )
    .slice(0, aggregation.limit);
}

export function serveSignals(view: View, found: StoredSignal[]): Signal[] {
  const ids = found.flatMap(({ entities }) => Object.values(entities).flat());
  const references = referencesById(view, unique(ids));

  return withSourceMarkings(view.db, found).map(({ fields, entities, original }) => {
    const named = (name: CollectionName): Reference[] => {
      const entries = (entities[name] ?? []).flatMap((id) => references.get(id) ?? []);
      return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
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
