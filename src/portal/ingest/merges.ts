import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '#shared/api-error.ts';
import { slicesOf } from '#shared/slices.ts';
import type { Collection } from '../collections/collection.ts';
import type { Database } from '../store/database.ts';
import { getRecord, unlistRecord, type RecordKey } from '../store/records.ts';
import { assertMayChange, assertMayWrite, type View } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import { deriveEntry, gatherClientCopies } from './derive.ts';
import { pointAt } from './identities.ts';
import { catalogueRows } from './merge-candidates.ts';
import { planMerges, type MergeDecision } from './merge-plan.ts';

const MOVES_PER_TRANSACTION = 25;

/** The rows that are to join an entry, each with the entry that it is part of now. */
interface Move {
  survivorId: number;
  joining: (RecordKey & { formerId: number })[];
}

/**
 * Brings one owner's merges in line with the sources and the analysts' decisions. The plan is made
 * outside the write lock, and made again if an analyst decides something in the meantime.
 */
export async function settleMerges(
  db: Database,
  collection: Collection,
  owner: number,
): Promise<void> {
  const { decisions, moves } = db.read(() => ({
    decisions: decisionsIn(db),
    moves: plannedMoves(db, collection, owner),
  }));
  for (const { items: batch } of slicesOf(moves, MOVES_PER_TRANSACTION)) {
    const isCurrent = await db.write(() => {
      if (!isDeepStrictEqual(decisionsIn(db), decisions)) return false;
      applyMoves(db, batch);
      return true;
    });
    if (!isCurrent) {
      await settleMerges(db, collection, owner);
      return;
    }
  }
}

function plannedMoves(db: Database, { name: collection }: Collection, owner: number): Move[] {
  const rows = catalogueRows(db, collection, owner);
  const survivorIds = new Map(rows.map(({ id, survivorId }) => [id, survivorId]));
  return planMerges(rows, decisionsIn(db)).flatMap((group) => {
    // The oldest id survives, so the id that analysts have been using stays the entry's own.
    const survivorId = Math.min(...group);
    const joining = group
      .map((id) => ({ id, collection, owner, formerId: survivorIds.get(id) ?? id }))
      .filter(({ formerId }) => formerId !== survivorId);
    return joining.length > 0 ? { survivorId, joining } : [];
  });
}

function applyMoves(db: Database, moves: Move[]): void {
  const changed = new Set<number>();
  for (const { survivorId, joining } of moves) {
    for (const row of joining) {
      changed.add(survivorId);
      if (row.formerId !== row.id) changed.add(row.formerId);
      pointAt(db, row.id, survivorId);
      gatherClientCopies(db, row.id, survivorId);
      if (row.id !== survivorId) unlistRecord(db, row);
    }
  }
  for (const id of changed) deriveEntry(db, id);
}

/** Records an analyst's word that two entries are the same thing. Returns the first one's id. */
export function mergeEntries(
  view: View,
  collection: Collection,
  id: string,
  otherId: number,
): number {
  const { db, principal } = view;
  const entry = getRecord(view, collection, id);
  const other = getRecord(view, collection, otherId);
  assertMayWrite(principal, collection);
  assertMayChange(principal, entry.owner);
  if (entry.owner !== other.owner) {
    throw new ApiError('Conflict', "A client's own entry cannot be merged with a common one.");
  }
  if (entry.id === other.id) return entry.id;
  decide(db, { firstId: entry.id, secondId: other.id, isSame: true });
  applyMoves(db, plannedMoves(db, collection, entry.owner));
  return entry.id;
}

/** Takes one row out of a merged entry, and keeps it out whatever is imported later. */
export function unmergeEntry(
  view: View,
  collection: Collection,
  id: string,
  memberId: number,
): number {
  const { db, principal } = view;
  const entry = getRecord(view, collection, id);
  assertMayWrite(principal, collection);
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
  applyMoves(db, plannedMoves(db, collection, entry.owner));
  return entry.id;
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
