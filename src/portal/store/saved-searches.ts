import { ApiError } from '#shared/api-error.ts';
import { savedSearchSchema } from '#shared/api/searches.ts';
import type { NewSavedSearch, SavedSearch, SavedSearchChange } from '#shared/api/searches.ts';
import { ownedBy, type View } from './scope.ts';
import { sql } from './sql.ts';

const MOST_FOR_ONE_USER = 200;

type Row = Omit<SavedSearch, 'search'> & { search: string };

function served(row: Row): SavedSearch {
  return savedSearchSchema.parse({ ...row, search: JSON.parse(row.search) });
}

export function listSavedSearches({ db, principal }: View): SavedSearch[] {
  const query = sql`SELECT * FROM saved_searches WHERE ${ownedBy(principal)} ORDER BY name`;
  return db.all<Row>(query).map(served);
}

export function getSavedSearch({ db, principal }: View, id: string): SavedSearch {
  const row = db.get<Row>(sql`
    SELECT * FROM saved_searches WHERE id = ${id} AND ${ownedBy(principal)}`);
  if (!row) throw new ApiError('NotFound', `There is no saved search ${id}.`);
  return served(row);
}

export function createSavedSearch(view: View, { name, search }: NewSavedSearch): SavedSearch {
  const { db, principal } = view;
  if (listSavedSearches(view).length >= MOST_FOR_ONE_USER) {
    const message = `You are at the limit of ${MOST_FOR_ONE_USER} saved searches. Delete one first.`;
    throw new ApiError('LimitExceeded', message);
  }
  assertNameIsFree(view, name, null);
  const now = new Date().toISOString();
  const row = db.one<Row>(sql`
    INSERT INTO saved_searches (client_id, user_id, name, search, created_at, updated_at)
    VALUES (${principal.clientId}, ${principal.userId}, ${name}, ${JSON.stringify(search)},
      ${now}, ${now})
    RETURNING *`);
  return served(row);
}

export function changeSavedSearch(view: View, id: string, change: SavedSearchChange): SavedSearch {
  const saved = getSavedSearch(view, id);
  const { name = saved.name, search = saved.search } = change;
  assertNameIsFree(view, name, saved.id);
  const row = view.db.one<Row>(sql`
    UPDATE saved_searches
    SET name = ${name}, search = ${JSON.stringify(search)}, updated_at = ${new Date().toISOString()}
    WHERE id = ${saved.id} RETURNING *`);
  return served(row);
}

export function deleteSavedSearch(view: View, id: string): SavedSearch {
  const saved = getSavedSearch(view, id);
  view.db.run(sql`DELETE FROM saved_searches WHERE id = ${saved.id}`);
  return saved;
}

function assertNameIsFree({ db, principal }: View, name: string, ownId: number | null): void {
  const taken = db.get<{ name: string }>(sql`
    SELECT name FROM saved_searches
    WHERE ${ownedBy(principal)} AND name = ${name} AND id IS NOT ${ownId}`);
  if (taken) throw new ApiError('Conflict', `You already have a search called "${taken.name}".`);
}
