import { ApiError } from '#shared/api-error.ts';
import type { Collection } from '../collections/collection.ts';
import type { Database } from '../store/database.ts';
import { getRecord, unlistRecord } from '../store/records.ts';
import { assertMayChange, type View } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import { ANALYST, deriveEntry, gatherClientCopies } from './derive.ts';
import { pointAt } from './identities.ts';
import { planMerges, type MergeCandidate, type MergeDecision } from './merge-plan.ts';

interface CandidateRow extends Omit<MergeCandidate, 'aliases' | 'isLive'> {
  survivorId: number;
  aliases: string | null;
  status: string | null;
}

/** Brings one owner's merges in line with the sources and the analysts' decisions. */
export function reconcileMerges(db: Database, collection: Collection, owner: number): void {
  const rows = candidateRows(db, collection, owner);
  const survivorIds = new Map(rows.map(({ id, survivorId }) => [id, survivorId]));
  const changed = new Set<number>();

  for (const group of planMerges(
    rows.map((row) => candidateOf(row, collection)),
    decisionsIn(db),
  )) {
    // The oldest id survives, so the id that analysts have been using stays the entry's own.
    const survivorId = Math.min(...group);
    for (const id of group.filter((member) => survivorIds.get(member) !== survivorId)) {
      changed.add(survivorId).add(survivorIds.get(id) ?? id);
      pointAt(db, id, survivorId);
      gatherClientCopies(db, id, survivorId);
      if (id !== survivorId) unlistRecord(db, { id, collection: collection.name, owner });
    }
  }
  for (const id of changed) deriveEntry(db, id);
}

/** Records an analyst's word that two entries are the same thing. */
export function mergeEntries(
  view: View,
  collection: Collection,
  id: string,
  otherId: number,
): void {
  const { db, principal } = view;
  const entry = getRecord(view, collection, id);
  const other = getRecord(view, collection, otherId);
  assertMayChange(principal, entry.owner);
  if (entry.owner !== other.owner) {
    throw new ApiError('Conflict', "A client's own entry cannot be merged with a common one.");
  }
  if (entry.id === other.id) return;
  decide(db, { firstId: entry.id, secondId: other.id, isSame: true });
  reconcileMerges(db, collection, entry.owner);
}

/** Takes one row out of a merged entry, and keeps it out whatever is imported later. */
export function unmergeEntry(
  view: View,
  collection: Collection,
  id: string,
  memberId: number,
): void {
  const { db, principal } = view;
  const entry = getRecord(view, collection, id);
  assertMayChange(principal, entry.owner);
  const members = db.ids(sql`
    SELECT id FROM records
    WHERE (id = ${entry.id} OR merged_into = ${entry.id}) AND owner = ${entry.owner}`);
  const others = members.filter((member) => member !== memberId);
  if (others.length === 0 || others.length === members.length) {
    throw new ApiError('NotFound', `Entry ${memberId} is not merged into entry ${entry.id}.`);
  }

  // The rest stay together, even if they were only joined through the row that is leaving.
  const [anchor = entry.id] = others;
  for (const other of others) {
    decide(db, { firstId: memberId, secondId: other, isSame: false });
    if (other !== anchor) decide(db, { firstId: anchor, secondId: other, isSame: true });
  }
  reconcileMerges(db, collection, entry.owner);
}

function decide(db: Database, { firstId, secondId, isSame }: MergeDecision): void {
  db.run(sql`
    INSERT OR REPLACE INTO merge_decisions
    VALUES (${Math.min(firstId, secondId)}, ${Math.max(firstId, secondId)}, ${isSame})`);
}

function decisionsIn(db: Database): MergeDecision[] {
  const rows = db.all<{ firstId: number; secondId: number; same: number }>(sql`
    SELECT first_id AS firstId, second_id AS secondId, is_same AS same FROM merge_decisions`);
  return rows.map(({ same, ...ids }) => ({ ...ids, isSame: Boolean(same) }));
}

/** Each row is judged by its best source, so that an edit never moves a merge. */
function candidateRows(db: Database, { name }: Collection, owner: number): CandidateRow[] {
  return db.all<CandidateRow>(sql`
    SELECT * FROM (
      SELECT r.id, coalesce(r.merged_into, r.id) AS survivorId, v.source, v.precedence,
        v.fields ->> 'name' AS name, v.fields -> 'aliases' AS aliases, v.fields ->> 'status' AS status,
        row_number() OVER (
          PARTITION BY r.id ORDER BY v.source = ${ANALYST.key}, v.precedence DESC, v.source_date DESC
        ) AS place
      FROM records r
      JOIN versions v ON v.record_id = r.id
      JOIN records survivor ON survivor.id = coalesce(r.merged_into, r.id)
      WHERE r.collection = ${name} AND r.owner = ${owner} AND survivor.owner = ${owner}
    )
    WHERE place = 1`);
}

function candidateOf(row: CandidateRow, { mergesByName = false }: Collection): MergeCandidate {
  const isLive = mergesByName && (row.status ?? 'live') === 'live';
  return { ...row, name: row.name ?? '', aliases: JSON.parse(row.aliases ?? '[]'), isLive };
}
