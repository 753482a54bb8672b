// The signals that a query may find, before its condition is applied.
import type { Database } from '../../database.ts';
import { listOf, sql } from '../../sql.ts';
import { secondOf } from '../signal-versions.ts';
import { AnswerMemory } from './answer-memory.ts';
import { signalsOwnedBy } from './candidates.ts';
import { BLOCK_LENGTH } from './roll-up-block.ts';
import type { RollUp, Span } from './roll-ups.ts';
import type { SequenceSet } from './sequence-set.ts';
import type { Reach } from './signal-table.ts';

export interface Among {
  span: () => Span;
  /** The caller must not change it. */
  inScope: () => SequenceSet;
  /** Where they lie in the text index. */
  reach: Reach;
  /** Whether they are all the signals that are stored. A search for words then needs no roll-up. */
  isEverySignal: () => boolean;
}

interface Arrivals {
  /** A sequence number. */
  after: number;
  /** An event time. Signals are ordered by the second, so all of its second counts. */
  since: number;
}

const EVERYWHERE: Reach = { first: -Infinity, last: Infinity };
/** Seeking one position in the text index costs as much as passing several hundred matches. */
const FEW = 100;

const scopes = new AnswerMemory<RollUp, SequenceSet>(8);

/** The roll-up's blocks are read only if they are asked for. */
export function amongAll(db: Database, rollUp: RollUp, owners: readonly number[]): Among {
  return {
    span: () => rollUp.span(),
    inScope: () => scopeOf(rollUp, rollUp.span(), owners),
    reach: EVERYWHERE,
    isEverySignal: () => !hasOtherOwner(db, owners),
  };
}

export function amongSpan(rollUp: RollUp, span: Span, owners: readonly number[]): Among {
  return amongSet(span, scopeOf(rollUp, span, owners), EVERYWHERE);
}

/** The signals written after a sequence number, whose events are no older than a time. */
export function amongArrivals(
  rollUp: RollUp,
  owners: readonly number[],
  { after, since }: Arrivals,
): Among {
  const span = rollUp.span(after + 1);
  const arrivals = signalsOwnedBy(span, owners);
  const positions: NonNullable<Reach['few']> = [];
  let [first, last] = [Infinity, -Infinity];
  for (const block of span.blocks) {
    const marks = arrivals.part(block.first, BLOCK_LENGTH);
    block.times.forEach((time, slot) => {
      const sequence = block.first + slot;
      if (sequence <= after || secondOf(time) < secondOf(since)) marks[slot] = 0;
      if (!marks[slot]) return;
      positions.push([secondOf(time), sequence]);
      [first, last] = [Math.min(first, time), Math.max(last, time)];
    });
  }
  return amongSet(span, arrivals, {
    first,
    last,
    few: positions.length <= FEW ? positions : undefined,
  });
}

function amongSet(span: Span, set: SequenceSet, reach: Reach): Among {
  return { span: () => span, inScope: () => set, reach, isEverySignal: () => false };
}

function scopeOf(rollUp: RollUp, span: Span, owners: readonly number[]): SequenceSet {
  return scopes.recall(rollUp, [owners, span.start, span.end], () => signalsOwnedBy(span, owners));
}

/** It steps through the index from one owner to the next, and so reads a page or two for each. */
function hasOtherOwner(db: Database, owners: readonly number[]): boolean {
  const other = db.get(sql`
    WITH RECURSIVE stored (owner) AS (
      SELECT min(owner) FROM signals
      UNION ALL
      SELECT (SELECT min(owner) FROM signals WHERE owner > stored.owner)
      FROM stored WHERE owner IS NOT NULL)
    SELECT 1 FROM stored WHERE owner NOT IN ${listOf(owners)} LIMIT 1`);
  return other !== undefined;
}
