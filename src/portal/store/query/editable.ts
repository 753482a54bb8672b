import { isWriter } from '#shared/permissions.ts';
import { COMMON, ownerOfWrites, type View } from '../scope.ts';
import { sql } from '../sql.ts';

/** Whether the caller may change a report or an entry that they can see. */
export function isEditable({ db, principal }: View, id: number): boolean {
  const { owner } = db.one<{ owner: number }>(sql`SELECT owner FROM records WHERE id = ${id}`);
  return isWriter(principal.roles) && (owner !== COMMON || ownerOfWrites(principal) === COMMON);
}
