import { secondOf } from '../signal-versions.ts';
import { BLOCK_LENGTH } from './roll-up-block.ts';
import type { Span } from './roll-ups.ts';
import type { SequenceSet } from './sequence-set.ts';
import type { TimeRange } from './signal-table.ts';

export interface Arrivals {
  /** A sequence number. */
  after: number;
  /** An event time. Signals are ordered by the second, so all of its second counts. */
  since: number;
}

/** Takes all other signals out of a set, and answers the period that those left lie in. */
export function keepArrivals(span: Span, set: SequenceSet, { after, since }: Arrivals): TimeRange {
  const period = { first: Infinity, last: -Infinity };
  for (const { first, times } of span.blocks) {
    const marks = set.part(first, BLOCK_LENGTH);
    times.forEach((time, slot) => {
      if (first + slot <= after || secondOf(time) < secondOf(since)) marks[slot] = 0;
      if (!marks[slot]) return;
      period.first = Math.min(period.first, time);
      period.last = Math.max(period.last, time);
    });
  }
  return period;
}
