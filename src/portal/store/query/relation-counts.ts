import type { Bucket } from '#shared/api/basics.ts';
import type { Relation } from '../../collections/collection.ts';
import { walkOf } from '../links.ts';
import { listedIn, type Principal, type View } from '../scope.ts';
import { sql, type Sql } from '../sql.ts';
import type { RelationAggregation, Selection } from './aggregations.ts';
import { RECORDS } from './table.ts';

/** The related records, each of which counts for the selected record that it was reached from. */
export function reachedFrom(
  principal: Principal,
  selection: Selection,
  through?: Relation[],
): Selection {
  if (!through) return selection;
  const pairs = pairsThrough(principal, selection.where, through);
  return {
    table: { ...RECORDS, rowId: sql`counted_id` },
    from: sql`(${pairs}) CROSS JOIN records r ON r.id = reached_id`,
    where: sql`TRUE`,
  };
}

/** Counts the matching records by what they are related to, through one relation or several. */
export function countByRelation(
  { db, principal }: View,
  where: Sql,
  { relations, limit }: RelationAggregation,
): Bucket[] {
  const pairs = pairsThrough(principal, where, relations);
  return db.all<Bucket>(sql`
    SELECT r.id AS key, r.name, count(*) AS count FROM (${pairs}) JOIN records r ON r.id = reached_id
    GROUP BY r.id ORDER BY count DESC, r.name LIMIT ${limit}`);
}

/** Pairs each matching record (`counted_id`) with those that some relations lead to (`reached_id`). */
function pairsThrough(principal: Principal, where: Sql, relations: Relation[]): Sql {
  let pairs = sql`SELECT r.id AS counted_id, r.id AS reached_id FROM records r WHERE ${where}`;
  for (const relation of relations) {
    const walk = walkOf(principal, relation);
    pairs = sql`
      SELECT DISTINCT counted_id, r.id AS reached_id FROM (${pairs})
      CROSS JOIN links l ON ${walk.near} = reached_id AND ${walk.where}
      CROSS JOIN records r ON r.id = ${walk.far} AND ${listedIn(principal, relation.to)}`;
  }
  return pairs;
}
