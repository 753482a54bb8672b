import { TICKET_COLLECTIONS, type SyncPart } from '#shared/api/sync.ts';
import { isReportKind } from '#shared/report-kinds.ts';
import { isCatalogue } from '../collections/collection.ts';
import { readableCollections } from '../collections/collections.ts';
import type { Principal } from '../store/scope.ts';
import { listOf, sql, type Sql } from '../store/sql.ts';

const CLOSED_TICKETS_KEPT_DAYS = 30;

/** The collections of one part of the offline copy that a user may read. */
export function collectionsIn(part: SyncPart, principal: Principal): string[] {
  if (part === 'tickets') return [...TICKET_COLLECTIONS];
  return readableCollections(principal)
    .filter((collection) => isCatalogue(collection) || isReportKind(collection.name))
    .map(({ name }) => name);
}

/** True for the rows of `records r` that are tickets closed too long ago to be worth keeping. */
export function isLongClosed(): Sql {
  return sql`(r.collection IN ${listOf(TICKET_COLLECTIONS)}
    AND r.status IN ('resolved', 'rejected', 'closed')
    AND r.updated_at < date('now', ${`-${CLOSED_TICKETS_KEPT_DAYS} days`}))`;
}
