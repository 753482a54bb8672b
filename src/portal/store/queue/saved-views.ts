import { ApiError } from '#shared/api-error.ts';
import type { NewSavedView, SavedView } from '#shared/api/queue.ts';
import { ownedBy, type View } from '../scope.ts';
import { sql } from '../sql.ts';

const MOST_FOR_ONE_USER = 100;

export function listSavedViews({ db, principal }: View): SavedView[] {
  return db.all(sql`
    SELECT id, name, query FROM saved_views WHERE ${ownedBy(principal)} ORDER BY name`);
}

/** Saving under a name that is in use replaces that view. */
export function saveView(view: View, { name, query }: NewSavedView): SavedView {
  const { db, principal } = view;
  const saved = db.one<SavedView>(sql`
    INSERT INTO saved_views (client_id, user_id, name, query)
    VALUES (${principal.clientId}, ${principal.userId}, ${name}, ${query})
    ON CONFLICT DO UPDATE SET name = excluded.name, query = excluded.query
    RETURNING id, name, query`);
  if (listSavedViews(view).length > MOST_FOR_ONE_USER) {
    const message = `You are at the limit of ${MOST_FOR_ONE_USER} saved views. Delete one first.`;
    throw new ApiError('LimitExceeded', message);
  }
  return saved;
}

export function deleteSavedView({ db, principal }: View, id: string): SavedView {
  const deleted = db.get<SavedView>(sql`
    DELETE FROM saved_views WHERE id = ${id} AND ${ownedBy(principal)} RETURNING id, name, query`);
  if (!deleted) throw new ApiError('NotFound', `There is no saved view ${id}.`);
  return deleted;
}
