import { ApiError } from '#shared/api-error.ts';
import { HEAT_RECORDS, MITRE_DOMAINS } from '#shared/api/attack-matrix.ts';
import type { Heat, Matrix, MatrixCell, MatrixQuery } from '#shared/api/attack-matrix.ts';
import type { MatrixTechnique } from '#shared/api/attack-matrix.ts';
import { unique } from '#shared/words.ts';
import type { CollectionName, LinkKind } from '../../collections/collection.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { assertMayRead, inScope, listedIn, type View } from '../scope.ts';
import { sql } from '../sql.ts';
import { conditionOf, recordsWhere } from './record-filter.ts';

interface Entry {
  id: number;
  name: string;
  external_id: string | null;
}

/** For a record, the ids of those that link to it. */
type Backlinks = (id: number) => number[];

/** One domain's live tactics in the order of their matrix, each with its live techniques. */
export function attackMatrix(view: View, { domain: asked, heat }: MatrixQuery): Matrix {
  assertMayRead(view.principal, COLLECTIONS.attcks);
  return view.db.read(() => {
    const tactics = liveTactics(view);
    const stored = tactics.map(({ domain }) => domain);
    const domains = unique([...MITRE_DOMAINS.filter((each) => stored.includes(each)), ...stored]);
    if (asked && !domains.includes(asked)) {
      throw new ApiError('NotFound', `No ATT&CK matrix is stored for the domain "${asked}".`);
    }
    const domain = asked ?? domains[0] ?? null;
    const cellsOf = cellFinder(view, heat);
    const columns = tactics
      .filter((tactic) => tactic.domain === domain)
      .map(({ id, name, external_id }) => ({ id, name, external_id, techniques: cellsOf(id) }));
    return { domain, domains, heat, tactics: columns };
  });
}

function liveTactics({ db, principal }: View): (Entry & { domain: string })[] {
  return db.all(sql`
    SELECT r.id, r.name, r.external_id, domain.value AS domain
    FROM records r, json_each(r.data, '$.domains') domain
    WHERE ${listedIn(principal, 'tactics')} AND r.status = 'live'
    ORDER BY r.data ->> 'position' NULLS LAST, r.external_id`);
}

/** Returns a function from a tactic to its cells, which are in order of name. */
function cellFinder(view: View, heat: Heat): (tacticId: number) => MatrixCell[] {
  const live = view.db.all<Entry>(sql`
    SELECT r.id, r.name, r.external_id FROM records r
    WHERE ${listedIn(view.principal, 'attcks')} AND r.status = 'live' ORDER BY r.name, r.id`);
  const membersOf = backlinks(view, 'attcks', 'status:live AND NOT parents:*', 'tactic');
  const childrenOf = backlinks(view, 'attcks', 'status:live', 'parent');
  const predecessorsOf = backlinks(view, 'attcks', '', 'replaced_by');
  const { collections, filter } = HEAT_RECORDS[heat];
  const counted = collections.map((collection) => backlinks(view, collection, filter));

  const among = (ids: number[]): Entry[] => live.filter(({ id }) => ids.includes(id));
  const withHeat = (technique: Entry): MatrixTechnique => {
    const family = [technique.id, ...childrenOf(technique.id)];
    const ids = unique([...family, ...family.flatMap(predecessorsOf)]);
    const counts = counted.map((linkedTo) => new Set(ids.flatMap(linkedTo)).size);
    const count = counts.reduce((sum, each) => sum + each);
    const mostIn = collections[counts.indexOf(Math.max(...counts))] ?? collections[0];
    return { ...technique, count, most_in: mostIn, counted_ids: ids };
  };
  return (tacticId) =>
    among(membersOf(tacticId)).map((technique) => ({
      ...withHeat(technique),
      children: among(childrenOf(technique.id)).map(withHeat),
    }));
}

/** Reads the links from the records that match a filter: those of one kind, or to techniques. */
function backlinks(
  { db, principal }: View,
  name: CollectionName,
  filter: string,
  kind?: LinkKind,
): Backlinks {
  const collection = COLLECTIONS[name];
  assertMayRead(principal, collection);
  const matches = recordsWhere(principal, collection, conditionOf(principal, collection, filter));
  const rows = db.all<{ fromId: number; toId: number }>(sql`
    SELECT DISTINCT l.from_id AS fromId, l.to_id AS toId
    FROM links l CROSS JOIN records target ON target.id = l.to_id
    WHERE l.from_id IN (SELECT r.id FROM records r WHERE ${matches}) AND ${inScope(principal, 'l')}
      AND ${kind ? sql`l.kind = ${kind}` : sql`target.collection = 'attcks'`}`);
  const rowsByTarget = Map.groupBy(rows, ({ toId }) => toId);
  return (id) => (rowsByTarget.get(id) ?? []).map(({ fromId }) => fromId);
}
