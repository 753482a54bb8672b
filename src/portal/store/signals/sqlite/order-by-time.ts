import { secondOf } from '../signal-versions.ts';
import { periodOfBlock } from './block-short-cuts.ts';
import { BLOCK_LENGTH } from './roll-up-block.ts';
import type { Span } from './roll-ups.ts';
import type { SequenceSet } from './sequence-set.ts';

export type Order = 'newest' | 'oldest';

interface Ranked {
  sequence: number;
  /** The highest comes first. */
  rank: number;
}

/** The first few of a set by their events' seconds, and within a second by their arrival. */
export function byTime({ blocks }: Span, set: SequenceSet, order: Order, count: number): number[] {
  const isNewest = order === 'newest';
  const rankOf = (time: number): number => secondOf(time) * (isNewest ? 1 : -1);
  let best: Ranked[] = [];
  let rankToBeat = -Infinity;
  // Walking in the order that wins a tie lets a stable sort settle the ties.
  for (const block of isNewest ? blocks.toReversed() : blocks) {
    if (rankOf(periodOfBlock(block)[isNewest ? 'last' : 'first']) <= rankToBeat) continue;
    const { first, times } = block;
    const marks = set.part(first, BLOCK_LENGTH);
    for (let step = 0; step < BLOCK_LENGTH; step++) {
      const slot = isNewest ? BLOCK_LENGTH - 1 - step : step;
      if (!marks[slot]) continue;
      const rank = rankOf(times[slot] ?? 0);
      if (rank > rankToBeat) best.push({ sequence: first + slot, rank });
    }
    if (best.length <= 2 * count) continue;
    best = highest(best, count);
    rankToBeat = best.at(-1)?.rank ?? Infinity;
  }
  return highest(best, count).map(({ sequence }) => sequence);
}

function highest(ranked: Ranked[], count: number): Ranked[] {
  return ranked.toSorted((one, other) => other.rank - one.rank).slice(0, count);
}
