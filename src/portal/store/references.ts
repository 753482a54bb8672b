import type { Reference } from '#shared/api/basics.ts';
import { readableCollections } from '../collections/collections.ts';
import { inScope, type View } from './scope.ts';
import { listOf, sql } from './sql.ts';

/** The listed entry behind each id, following merges. Ids that the caller cannot see are absent. */
export function referencesById({ db, principal }: View, ids: number[]): Map<number, Reference> {
  const collections = readableCollections(principal).map(({ name }) => name);
  const rows = db.all<Reference & { asked_id: number }>(sql`
    SELECT asked.id AS asked_id, r.id, r.collection, r.name, r.external_id, 1 AS amount
    FROM records asked CROSS JOIN records r ON r.id = coalesce(asked.merged_into, asked.id)
    WHERE asked.id IN ${listOf(ids)} AND r.listed AND ${inScope(principal, 'r')}
      AND r.collection IN ${listOf(collections)}`);
  return new Map(rows.map(({ asked_id: askedId, ...reference }) => [askedId, reference]));
}
