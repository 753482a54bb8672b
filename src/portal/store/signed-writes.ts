import { z } from 'zod';
import { ApiError } from '#shared/api-error.ts';
import { UNCHANGED_SINCE, type Clash } from '#shared/api/sync.ts';
import { withAnd } from '#shared/words.ts';
import { endOfLog, isInLog } from './change-log.ts';
import { inScope, type View } from './scope.ts';
import { listOf, sql } from './sql.ts';

const bulkItems = z.array(z.object({ id: z.int() }));

interface Sent {
  headers: Headers;
  /** The id in the path, if there is one. */
  id: string;
  json: unknown;
}

/**
 * Wraps a write so that the change log says who made it, and so that it is refused if a colleague
 * changed any of the same records after `If-Unchanged-Since`. Unlike `If-Match`, that covers a bulk
 * change, and is not tripped by detection or by the writer's own earlier changes.
 */
export function signedWrite(view: View, sent: Sent, write: () => unknown): () => unknown {
  const { db, principal } = view;
  const since = sequenceIn(sent.headers.get(UNCHANGED_SINCE));
  return () => {
    const before = endOfLog(db);
    if (since !== undefined && !isInLog(db, since)) assertSameRecords(view, namedIds(sent), since);
    // Checked first as well, because a colleague's change may make this one fail, or do nothing.
    if (since !== undefined) assertNoClash(view, namedIds(sent), since, before);
    const reply = write();
    const touched = db.ids(sql`
      UPDATE changes SET user_id = ${principal.userId}, author = ${principal.name}
      WHERE sequence > ${before} RETURNING coalesce(record_id, 0) AS id`);
    if (since !== undefined) assertNoClash(view, touched, since, before);
    return reply;
  };
}

function namedIds({ id, json }: Sent): number[] {
  if (/^\d+$/.test(id)) return [Number(id)];
  return bulkItems.safeParse(json).data?.map((item) => item.id) ?? [];
}

/** After a restore, the id of a record that was lost is given to a new one, which is not meant. */
function assertSameRecords({ db, principal }: View, ids: number[], since: number): void {
  // With min(), SQLite takes the other columns from the same row: the record's first change.
  const newer = db.get<{ id: number }>(sql`
    SELECT record_id AS id, user_id, min(sequence) AS first FROM changes c
    WHERE record_id IN ${listOf(ids)} AND collection <> 'tasks' AND ${inScope(principal, 'c')}
    GROUP BY record_id HAVING first > ${since} AND user_id IS NOT ${principal.userId}`);
  if (!newer) return;
  const problem = `The portal was restored from a backup, and #${newer.id} is now another record.`;
  throw new ApiError('Conflict', problem);
}

function assertNoClash({ db, principal }: View, ids: number[], since: number, end: number): void {
  const colleagues = db.all<{ author: string }>(sql`
    SELECT DISTINCT author FROM changes c
    WHERE record_id IN ${listOf(ids)} AND sequence > ${since} AND ${inScope(principal, 'c')}
      AND user_id IS NOT NULL AND user_id <> ${principal.userId}`);
  if (colleagues.length === 0) return;
  const clash: Clash = { sequence: end, authors: colleagues.map(({ author }) => author) };
  const names = withAnd(clash.authors);
  throw new ApiError('PreconditionFailed', `${names} changed this in the meantime.`, clash);
}

function sequenceIn(header: string | null): number | undefined {
  if (header === null) return undefined;
  if (/^\d{1,15}$/.test(header)) return Number(header);
  throw new ApiError('BadRequest', 'If-Unchanged-Since takes a sequence number of the change log.');
}
