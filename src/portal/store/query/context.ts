import { isCatalogue } from '../../collections/collection.ts';
import { readableCollections } from '../../collections/collections.ts';
import { inScope, type Principal, type View } from '../scope.ts';
import { listOf, sql, type Sql } from '../sql.ts';
import { reportedTogether } from './reports.ts';

/** Selects the ids of what is linked to a record, directly or by a report that names both. */
export function contextIds(principal: Principal, id: number): Sql {
  const direct = sql`${inScope(principal, 'l')} AND l.kind <> 'replaced_by'`;
  return sql`
    SELECT to_id FROM links l WHERE from_id = ${id} AND ${direct}
    UNION SELECT from_id FROM links l WHERE to_id = ${id} AND ${direct}
    UNION SELECT sibling.to_id FROM ${reportedTogether(principal)}
      WHERE mention.to_id = ${id} AND sibling.to_id <> ${id}`;
}

/** How many entries of each catalogue are in a record's context. Empty ones are left out. */
export function contextCounts({ db, principal }: View, id: number): Record<string, number> {
  const catalogues = readableCollections(principal).filter(isCatalogue);
  const rows = db.all<{ collection: string; count: number }>(sql`
    SELECT collection, count(*) AS count FROM records r
    WHERE id IN (${contextIds(principal, id)}) AND listed AND ${inScope(principal, 'r')}
      AND +collection IN ${listOf(catalogues.map(({ name }) => name))}
    GROUP BY collection ORDER BY count DESC, collection`);
  return Object.fromEntries(rows.map(({ collection, count }) => [collection, count]));
}
