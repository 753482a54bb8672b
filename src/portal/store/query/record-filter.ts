import { parseFilter } from '#shared/filter/parse-filter.ts';
import type { Collection } from '../../collections/collection.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { walkOf, withRelatives } from '../links.ts';
import { readIds } from '../read-state.ts';
import { listedIn, type Principal } from '../scope.ts';
import { sql, type Sql } from '../sql.ts';
import { scansAlerts } from './alert-scans.ts';
import { bindFilter } from './bind-filter.ts';
import { compileCondition } from './compile-condition.ts';
import type { Condition, LinkTest } from './condition.ts';
import { contextIds } from './context.ts';
import { relevantIds } from './relevancy.ts';
import { RECORDS } from './table.ts';

export function conditionOf(
  principal: Principal,
  collection: Collection,
  filter: string,
): Condition {
  return bindFilter(principal, collection, parseFilter(filter));
}

/** The `WHERE` clause for the rows of `records r` that are in scope and meet a condition. */
export function recordsWhere(principal: Principal, collection: Collection, where: Condition): Sql {
  const matches = compileCondition(RECORDS, where, (test) => compileLink(principal, test));
  return sql`${listedIn(principal, collection.name)} AND ${matches}`;
}

/** Selects the ids that a relation's far end may have. A parent sector stands for its children. */
export function matchingIds(principal: Principal, collection: Collection, where: Condition): Sql {
  const ids = sql`SELECT r.id FROM records r WHERE ${recordsWhere(principal, collection, where)}`;
  return collection.isHierarchy ? withRelatives(ids, 'descendants') : ids;
}

function compileLink(principal: Principal, test: LinkTest): Sql {
  if (test.kind === 'context') return sql`r.id IN (${contextIds(principal, test.id)})`;
  if (test.kind !== 'related') {
    return sql`r.id IN (${test.kind === 'read' ? readIds(principal) : relevantIds(principal)})`;
  }

  const { relation, where } = test;
  const walk = walkOf(principal, relation);
  const target = COLLECTIONS[relation.to];
  if (scansAlerts(target, where)) {
    // Starting from the few links of each record is quicker than starting from every alert.
    return sql`EXISTS (
      SELECT 1 FROM links l WHERE ${walk.near} = r.id AND ${walk.where} AND EXISTS (
        SELECT 1 FROM records r WHERE r.id = ${walk.far} AND ${recordsWhere(principal, target, where)}))`;
  }
  const isFamily = relation.kinds?.includes('parent');
  const farIds = matchingIds(
    principal,
    isFamily ? { ...target, isHierarchy: false } : target,
    where,
  );
  return sql`r.id IN (
    SELECT ${walk.near} FROM links l WHERE ${walk.far} IN (${farIds}) AND ${walk.where})`;
}
