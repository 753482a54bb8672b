import { ApiError } from '#shared/api-error.ts';
import type { Collection, LinkKind, Relation } from '../collections/collection.ts';
import { COLLECTIONS } from '../collections/collections.ts';
import { walkOf } from '../store/links.ts';
import { referencesById } from '../store/references.ts';
import { assertMayChange, COMMON, listedIn, type View } from '../store/scope.ts';
import { listOf, sql } from '../store/sql.ts';
import { saveEdit, type EditedEntry, type EditedLink } from './analyst-version.ts';

/** The kind of link that an analyst adds to each relation. Any other is `uses`. */
const KINDS: Record<string, LinkKind> = {
  locations: 'origin',
  industries: 'targets',
  targeted_locations: 'targets',
  technologies: 'affects',
};

/**
 * Makes one of an entry's relations list these ids. Only the difference is stored, so that a link
 * that a source brings later still shows.
 */
export function editLinks(
  view: View,
  entry: EditedEntry,
  { name, ids }: { name: string; ids: number[] },
): void {
  const relation = COLLECTIONS[entry.collection].relations[name];
  if (!relation) return;
  const wanted = listedIds(view, COLLECTIONS[relation.to], name, ids);
  const current = currentLinks(view, entry, relation);
  const added = [...wanted]
    .filter((id) => !current.some((link) => link.id === id))
    .map((id) => ({ kind: KINDS[name] ?? 'uses', id }));
  // Victims are counted from their claims, so no edit can remove them.
  const removed = current.filter(({ kind, id }) => kind !== 'victims' && !wanted.has(id));

  if (relation.direction === 'out') {
    for (const { id } of added) assertMayLink(entry, entryWithId(view, id), name);
    saveEdit(view.db, entry, { added, removed });
    return;
  }
  // A link belongs to the entry that it starts from.
  for (const link of [...added, ...removed]) {
    const from = entryWithId(view, link.id);
    assertMayChange(view.principal, from.owner);
    assertMayLink(from, entry, name);
    const links = [{ kind: link.kind, id: entry.id }];
    saveEdit(view.db, from, added.includes(link) ? { added: links } : { removed: links });
  }
}

export function entryWithId({ db }: View, id: number): EditedEntry {
  return db.one(sql`SELECT id, owner, collection, identity FROM records WHERE id = ${id}`);
}

function listedIds(view: View, target: Collection, name: string, ids: number[]): Set<number> {
  const references = referencesById(view, ids);
  const unknown = ids.find((id) => references.get(id)?.collection !== target.name);
  if (unknown !== undefined) {
    const message = `${name}: There is no record ${unknown} in ${target.path}`;
    throw new ApiError('ValidationError', message);
  }
  return new Set([...references.values()].map(({ id }) => id));
}

function currentLinks(view: View, entry: EditedEntry, relation: Relation): EditedLink[] {
  const walk = walkOf(view.principal, relation);
  return view.db.all(sql`
    SELECT DISTINCT l.kind, r.id
    FROM links l CROSS JOIN records r ON r.id = ${walk.far}
    WHERE ${walk.near} = ${entry.id} AND ${walk.where} AND ${listedIn(view.principal, relation.to)}
      AND l.owner IN ${listOf([COMMON, entry.owner])}`);
}

function assertMayLink(from: EditedEntry, to: EditedEntry, name: string): void {
  if (to.owner === COMMON || to.owner === from.owner) return;
  throw new ApiError('Conflict', `${name}: Only a client's own entries can link to its entries.`);
}
