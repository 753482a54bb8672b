import type { LinkKind, Relation } from '../collections/collection.ts';
import type { Database } from './database.ts';
import { inScope, type Principal } from './scope.ts';
import { listOf, sql, trusted, type Sql } from './sql.ts';

export interface NewLink {
  kind: LinkKind;
  toId: number;
  amount?: number;
}

/** Who states some links: a source's version, or the portal itself if `versionId` is null. */
export interface LinkOrigin {
  fromId: number;
  owner: number;
  versionId: number | null;
}

/** Replaces the links that one origin states. Those of other sources stay. */
export function replaceLinks(db: Database, origin: LinkOrigin, links: NewLink[]): void {
  const { fromId, owner, versionId } = origin;
  db.run(sql`
    DELETE FROM links WHERE from_id = ${survivorOf(fromId)} AND stated_from = ${fromId}
      AND owner = ${owner} AND version_id IS ${versionId}`);
  if (links.length === 0) return;
  const rows = JSON.stringify(links.map(({ kind, toId, amount = 1 }) => [kind, toId, amount]));
  db.run(sql`
    INSERT INTO links (from_id, kind, to_id, owner, amount, stated_from, stated_to, version_id)
    SELECT ${survivorOf(fromId)}, value ->> 0, coalesce(target.merged_into, target.id), ${owner},
      value ->> 2, ${fromId}, target.id, ${versionId}
    FROM json_each(${rows}) CROSS JOIN records target ON target.id = value ->> 1`);
}

/** Moves the links that were stated for one record, as it joins or leaves a merged entry. */
export function moveLinks(db: Database, statedId: number, survivorId: number): void {
  const current = survivorOf(statedId);
  db.run(sql`
    UPDATE links SET from_id = ${survivorId}
    WHERE from_id = ${current} AND stated_from = ${statedId}`);
  db.run(sql`
    UPDATE links SET to_id = ${survivorId} WHERE to_id = ${current} AND stated_to = ${statedId}`);
}

export function survivorOf(id: number): Sql {
  return sql`(SELECT coalesce(merged_into, id) FROM records WHERE id = ${id})`;
}

/** How to walk a relation over the table `links l`, from its near end to its far end. */
export interface Walk {
  near: Sql;
  far: Sql;
  where: Sql;
}

export function walkOf(principal: Principal, { direction, kinds }: Relation): Walk {
  const ends = direction === 'out' ? ['from_id', 'to_id'] : ['to_id', 'from_id'];
  const ofKind = kinds ? sql`AND l.kind IN ${listOf(kinds)}` : sql``;
  return {
    near: trusted(`l.${ends[0]}`),
    far: trusted(`l.${ends[1]}`),
    where: sql`${inScope(principal, 'l')} ${ofKind}`,
  };
}

/** The ids that a query selects, and those of all their descendants or ancestors. */
export function withRelatives(ids: Sql, relatives: 'descendants' | 'ancestors'): Sql {
  const [known, next] = relatives === 'descendants' ? ['to_id', 'from_id'] : ['from_id', 'to_id'];
  return sql`
    WITH RECURSIVE family (id) AS (
      ${ids}
      UNION
      SELECT ${trusted(next)} FROM family JOIN links ON ${trusted(known)} = family.id
      WHERE kind = 'parent' AND links.owner = 0
    )
    SELECT id FROM family`;
}
