import { ApiError } from '#shared/api-error.ts';
import { namedSchema, type Reference } from '#shared/api/basics.ts';
import { LIMITS } from '#shared/limits.ts';
import { countOf, distinctBy } from '#shared/words.ts';
import type { Collection, Relation } from '../../collections/collection.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { walkOf } from '../links.ts';
import { userStateOf } from '../read-state.ts';
import { RECORD_COLUMNS, serveRecord, type RecordRow, type Served } from '../records.ts';
import { listedIn, mayRead, type Principal, type View } from '../scope.ts';
import { listOf, sql, type Sql } from '../sql.ts';
import { contextCounts } from './context.ts';
import { isEditable } from './editable.ts';
import { commaSeparated, followPath, relationNamed } from './field-paths.ts';
import { unknownField, withoutSynonym } from './field-paths.ts';
import { relevancyOf } from './relevancy.ts';
import { reportedIocs } from './reported-iocs.ts';
import { versionsOf } from './versions.ts';

/** Additions that are not relations, and that `include` can ask for. */
const EXTRAS: Record<string, (view: View, id: number) => unknown> = {
  context: contextCounts,
  editable: isEditable,
  iocs: reportedIocs,
  versions: versionsOf,
};

const namedList = namedSchema.array();

/** Checks `include` up front, so that a mistake is refused even when the list is empty. */
export function parseIncludes(principal: Principal, start: Collection, text: string): string[] {
  const paths = commaSeparated(text);
  for (const path of paths) {
    const { collection, rest } = followPath(principal, start, path);
    const [head = ''] = rest.split('.');
    // A record's own fields are always there, so asking for one is harmless.
    const isOwn = Object.hasOwn(collection.schema.shape, head) || head === 'user_state';
    const isKnown = isOwn || Object.hasOwn(EXTRAS, rest);
    if (rest && !isKnown) throw unknownField(collection, rest);
  }
  return paths;
}

/** Turns rows into what the API serves: fields, embedded references, and whatever was included. */
export function serveRecords(
  view: View,
  collection: Collection,
  rows: RecordRow[],
  includes: string[],
): Served[] {
  const records = rows.map((row) => serveRecord(collection, row));
  if (records.length === 0) return records;
  const ids = records.map(({ id }) => id);
  const asked = includesByFirstName(collection, includes);
  const addToEach = (name: string, valueFor: (id: number) => unknown): void => {
    for (const record of records) record[name] = valueFor(record.id);
  };

  for (const [name, relation] of Object.entries(collection.relations)) {
    if (!relation.isEmbedded || asked.has(name)) continue;
    addToEach(name, referencesOf(view, relation, ids));
  }
  for (const [name, deeper] of asked) {
    const relation = relationNamed(collection, withoutSynonym(collection, name));
    const extra = EXTRAS[name];
    if (relation) addToEach(name, relatedRecordsOf(view, relation, ids, deeper));
    else if (extra) addToEach(name, (id) => extra(view, id));
  }
  if (collection.trackerId) addToEach('tracker_id', () => collection.trackerId);
  for (const name of collection.nameMaps ?? []) {
    for (const record of records) record[`${name}_by_id`] = nameMapOf(record[name]);
  }
  if (collection.hasReadState) addToEach('user_state', userStateOf(view, ids));
  if (collection.hasRelevancy) {
    const relevancy = relevancyOf(view, ids);
    for (const record of records) Object.assign(record, relevancy(record.id));
  }
  if (includes.some((path) => path.includes('.')))
    assertWithinLimit(expandedSize(records, new WeakMap()));
  return records;
}

function nameMapOf(related: unknown): Record<number, string> {
  return Object.fromEntries(namedList.parse(related).map(({ id, name }) => [id, name]));
}

function includesByFirstName(collection: Collection, includes: string[]): Map<string, string[]> {
  const asked = new Map<string, string[]>();
  for (const path of includes) {
    const [name = '', ...rest] = path.split('.');
    if (Object.hasOwn(collection.schema.shape, name)) continue;
    const deeper = rest.length > 0 ? [rest.join('.')] : [];
    asked.set(name, [...(asked.get(name) ?? []), ...deeper]);
  }
  return asked;
}

function referencesOf(view: View, relation: Relation, ids: number[]): (id: number) => Reference[] {
  if (!mayRead(view.principal, COLLECTIONS[relation.to])) return () => [];
  const columns = sql`r.id, r.collection, r.name, r.external_id`;
  const rows = relatedRows<Omit<Reference, 'amount'>>(view, relation, ids, columns);
  const rowsByNearId = Map.groupBy(rows, (row) => row.near_id);
  return (id) => (rowsByNearId.get(id) ?? []).map(({ near_id: _nearId, ...rest }) => rest);
}

function relatedRecordsOf(
  view: View,
  relation: Relation,
  ids: number[],
  includes: string[],
): (id: number) => Served[] {
  const rows = relatedRows<RecordRow>(view, relation, ids, RECORD_COLUMNS);
  const distinct = distinctBy(rows, ({ id }) => id);
  const served = serveRecords(view, COLLECTIONS[relation.to], distinct, includes);
  const servedById = new Map(served.map((record) => [record.id, record]));
  const rowsByNearId = Map.groupBy(rows, (row) => row.near_id);
  return (nearId) =>
    (rowsByNearId.get(nearId) ?? []).map(({ id, amount }) => ({
      ...servedById.get(id),
      id,
      amount,
    }));
}

function relatedRows<Row>(
  { db, principal }: View,
  relation: Relation,
  ids: number[],
  columns: Sql,
): (Row & { near_id: number; amount: number })[] {
  const walk = walkOf(principal, relation);
  const rows = db.all<Row & { near_id: number; amount: number }>(sql`
    SELECT ${columns}, ${walk.near} AS near_id, max(l.amount) AS amount
    FROM links l CROSS JOIN records r ON r.id = ${walk.far}
    WHERE ${walk.near} IN ${listOf(ids)} AND ${walk.where} AND ${listedIn(principal, relation.to)}
    GROUP BY near_id, r.id ORDER BY amount DESC, r.name LIMIT ${LIMITS.includedRecords + 1}`);
  assertWithinLimit(rows.length);
  return rows;
}

/** How many records a value stands for once it is written out, each repeat counted again. */
function expandedSize(value: unknown, known: WeakMap<object, number>): number {
  if (typeof value !== 'object' || value === null) return 0;
  const size =
    known.get(value) ??
    Object.values(value).reduce<number>(
      (total, child) => total + expandedSize(child, known),
      Number('version' in value),
    );
  known.set(value, size);
  return size;
}

function assertWithinLimit(count: number): void {
  if (count <= LIMITS.includedRecords) return;
  const limit = countOf(LIMITS.includedRecords, 'record');
  throw new ApiError('LimitExceeded', `The include is over the limit of ${limit}. Ask for less.`);
}
