import { ApiError } from '#shared/api-error.ts';
import { readableCollections } from '../collections/collections.ts';
import { logChange } from './change-log.ts';
import { inScope, type Principal, type View } from './scope.ts';
import { listOf, sql, type Sql } from './sql.ts';

export interface UserState {
  read: boolean;
}

/** Selects the ids of the records that a user has read. */
export function readIds({ userId }: Principal): Sql {
  return sql`SELECT record_id AS id FROM read_records WHERE user_id = ${userId}`;
}

export function userStateOf({ db, principal }: View, ids: number[]): (id: number) => UserState {
  const read = new Set(db.ids(sql`${readIds(principal)} AND record_id IN ${listOf(ids)}`));
  return (id) => ({ read: read.has(id) });
}

export function markRead({ db, principal }: View, id: string, isRead: boolean): UserState {
  const collections = readableCollections(principal).filter(({ hasReadState }) => hasReadState);
  const [recordId] = db.ids(sql`
    SELECT id FROM records r WHERE id = ${id} AND listed AND ${inScope(principal, 'r')}
      AND collection IN ${listOf(collections.map(({ name }) => name))}`);
  if (!recordId) throw new ApiError('NotFound', `There is no ticket ${id}.`);

  const { userId } = principal;
  const changed = db.run(
    isRead
      ? sql`INSERT OR IGNORE INTO read_records VALUES (${userId}, ${recordId})`
      : sql`DELETE FROM read_records WHERE user_id = ${userId} AND record_id = ${recordId}`,
  );
  if (changed > 0) logReading({ db, principal });
  return { read: isRead };
}

/** The log is the whole client's, so it does not say who read what. */
export function logReading({ db, principal }: View): void {
  logChange(db, { owner: principal.clientId, collection: 'user_state' });
}

/** Makes a ticket news to everyone but the user who changed it. The change itself is what is logged. */
export function markUnreadForOthers({ db, principal }: View, recordId: number): void {
  db.run(sql`DELETE FROM read_records WHERE record_id = ${recordId}`);
  db.run(sql`INSERT INTO read_records VALUES (${principal.userId}, ${recordId})`);
}
