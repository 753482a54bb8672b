import type { ListQuery, Page } from '#shared/api/basics.ts';
import type { FilterNode } from '#shared/filter/filter-tree.ts';
import { parseFilter } from '#shared/filter/parse-filter.ts';
import { LIMITS } from '#shared/limits.ts';
import type { Collection } from '../../collections/collection.ts';
import type { Database } from '../database.ts';
import { getRecord, rowsInOrder, type RecordRow, type Served } from '../records.ts';
import { assertMayRead, type Principal, type View } from '../scope.ts';
import { joinSql, sql } from '../sql.ts';
import { countByField, parseAggregations } from './aggregations.ts';
import type { Selection } from './aggregations.ts';
import { QUEUE_INDEX, scansAlerts } from './alert-scans.ts';
import { narrowIndexFor } from './narrow-indexes.ts';
import type { Condition } from './condition.ts';
import { bindFilter } from './bind-filter.ts';
import { parseIncludes, serveRecords } from './includes.ts';
import { recordsWhere } from './record-filter.ts';
import { countByRelation, reachedFrom } from './relation-counts.ts';
import { relevancyScores } from './relevancy.ts';
import { exactMatchFirst, parseSort, sortSql, soughtNames } from './sorting.ts';
import { RECORDS } from './table.ts';

export function listRecords(view: View, collection: Collection, query: ListQuery): Page<Served> {
  const { db, principal } = view;
  assertMayRead(principal, collection);
  const filter = parseFilter(query.filter);
  const includes = parseIncludes(principal, collection, query.include);
  const aggregations = parseAggregations(principal, collection, query.agg);

  const condition = bindFilter(principal, collection, filter);
  const selection = selectionOf(principal, collection, condition, query);
  const { where } = selection;

  return db.read(() => {
    const rows = pageRows(view, collection, query, filter, selection);
    return {
      data: serveRecords(view, collection, rows, includes),
      total: cappedTotal(query, rows.length, () => cappedCount(db, selection)),
      aggregations: Object.fromEntries(
        aggregations.map((aggregation) => [
          aggregation.name,
          'field' in aggregation
            ? countByField(db, reachedFrom(principal, selection, aggregation.through), aggregation)
            : countByRelation(view, where, aggregation),
        ]),
      ),
    };
  });
}

function selectionOf(
  principal: Principal,
  collection: Collection,
  condition: Condition,
  { resource_id: onlyId, filter, agg, sort, length }: ListQuery,
): Selection {
  const where = recordsWhere(principal, collection, condition);
  const all = { table: RECORDS, from: sql`records r`, where };
  if (onlyId !== undefined) return { ...all, where: sql`${where} AND r.id = ${onlyId}` };
  const isNewestOfAll = !filter && !agg && sort === '-id';
  if (isNewestOfAll || !scansAlerts(collection, condition)) return all;
  const order = length > 0 ? parseSort(collection, sort) : [];
  const index = (!agg && narrowIndexFor(condition, order)) || QUEUE_INDEX;
  return { ...all, from: index.from, where: sql`${index.where} AND ${where}` };
}

export function showRecord(
  view: View,
  collection: Collection,
  id: string | number,
  include = '',
): Served | undefined {
  const includes = parseIncludes(view.principal, collection, include);
  return view.db.read(
    () => serveRecords(view, collection, [getRecord(view, collection, id)], includes)[0],
  );
}

/** A page that is not full has reached the end, so nothing needs counting. */
export function cappedTotal(
  { start, length }: { start: number; length: number },
  found: number,
  count: () => number,
): number {
  const isLastPage = found < length && (found > 0 || start === 0);
  return isLastPage ? Math.min(start + found, LIMITS.exactTotal + 1) : count();
}

/** Counting stops just past the limit, so that a huge result costs no more than a large one. */
export function cappedCount(db: Database, { from, where }: Selection): number {
  return db.one<{ count: number }>(sql`
    SELECT count(*) AS count
    FROM (SELECT 1 FROM ${from} WHERE ${where} LIMIT ${LIMITS.exactTotal + 1})`).count;
}

function pageRows(
  { db, principal }: View,
  collection: Collection,
  query: ListQuery,
  filter: FilterNode,
  { from, where }: Selection,
): RecordRow[] {
  const keys = parseSort(collection, query.sort);
  const exactFirst = query.sort ? [] : exactMatchFirst(collection, soughtNames(filter));
  const isQueueOrder =
    from === QUEUE_INDEX.from && ['', collection.defaultSort].includes(query.sort);
  const sorted = isQueueOrder ? [QUEUE_INDEX.order] : keys.map((key) => sortSql(RECORDS, key));
  const order = [...exactFirst, ...sorted, sql`r.id`];
  const scores = keys.some(({ field }) => field === 'relevancy')
    ? sql`LEFT JOIN (${relevancyScores(principal)}) ON subject_id = r.id`
    : sql``;
  // Sorting ids alone keeps the documents of all the other matches out of memory.
  const ids = db.ids(sql`
    SELECT r.id FROM ${from} ${scores} WHERE ${where}
    ORDER BY ${joinSql(order, ', ')} LIMIT ${query.length} OFFSET ${query.start}`);
  return rowsInOrder(db, ids);
}
