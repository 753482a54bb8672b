import { secondOf } from '../signal-versions.ts';
import { BLOCK_LENGTH } from './roll-up-block.ts';
import type { Span } from './roll-ups.ts';
import type { SequenceSet } from './sequence-set.ts';
import type { Reach } from './signal-table.ts';

export interface Arrivals {
  /** A sequence number. */
  after: number;
  /** An event time. Signals are ordered by the second, so all of its second counts. */
  since: number;
}

/** Seeking one position in the text index costs as much as passing several hundred matches. */
const FEW = 100;

/** Takes all other signals out of a set, and answers where those that are left lie. */
export function keepArrivals(span: Span, set: SequenceSet, { after, since }: Arrivals): Reach {
  const kept: NonNullable<Reach['few']> = [];
  let [first, last] = [Infinity, -Infinity];
  for (const block of span.blocks) {
    const marks = set.part(block.first, BLOCK_LENGTH);
    block.times.forEach((time, slot) => {
      const sequence = block.first + slot;
      if (sequence <= after || secondOf(time) < secondOf(since)) marks[slot] = 0;
      if (!marks[slot]) return;
      kept.push([secondOf(time), sequence]);
      [first, last] = [Math.min(first, time), Math.max(last, time)];
    });
  }
  return { first, last, few: kept.length <= FEW ? kept : undefined };
}
