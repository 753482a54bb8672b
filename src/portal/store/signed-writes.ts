import { ApiError } from '#shared/api-error.ts';
import { UNCHANGED_SINCE, type Clash } from '#shared/api/sync.ts';
import { endOfLog } from './change-log.ts';
import type { View } from './scope.ts';
import { sql } from './sql.ts';

/**
 * Wraps a write so that the change log says who made it, and so that it is refused if a colleague
 * changed any of the same records after `If-Unchanged-Since`. Unlike `If-Match`, that covers a bulk
 * change, and is not tripped by detection or by the writer's own earlier changes.
 */
export function signedWrite(view: View, headers: Headers, write: () => unknown): () => unknown {
  const { db, principal } = view;
  const since = sequenceIn(headers.get(UNCHANGED_SINCE));
  return () => {
    const before = endOfLog(db);
    const reply = write();
    db.run(sql`
      UPDATE changes SET user_id = ${principal.userId}, author = ${principal.name}
      WHERE sequence > ${before}`);
    if (since !== undefined) assertNoClash(view, since, before);
    return reply;
  };
}

function assertNoClash({ db, principal }: View, since: number, before: number): void {
  const colleagues = db.all<{ author: string }>(sql`
    SELECT DISTINCT author FROM changes
    WHERE record_id IN (SELECT record_id FROM changes WHERE sequence > ${before})
      AND sequence > ${since} AND user_id IS NOT NULL AND user_id <> ${principal.userId}`);
  if (colleagues.length === 0) return;
  const clash: Clash = { sequence: before, authors: colleagues.map(({ author }) => author) };
  const names = new Intl.ListFormat('en-GB').format(clash.authors);
  throw new ApiError('PreconditionFailed', `${names} changed this in the meantime.`, clash);
}

function sequenceIn(header: string | null): number | undefined {
  if (header === null) return undefined;
  if (/^\d{1,15}$/.test(header)) return Number(header);
  throw new ApiError('BadRequest', 'If-Unchanged-Since takes a sequence number of the change log.');
}
