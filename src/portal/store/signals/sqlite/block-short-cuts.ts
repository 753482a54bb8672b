// What spares a filter from reading all of a block. Each is worked out when it is first needed.
import { BLOCK_LENGTH, codeOf, type Block, type Facet } from './roll-up-block.ts';
import type { TimeRange } from './signal-table.ts';

const periods = new WeakMap<Block, TimeRange>();
const grouped = new WeakSet<Facet>();

/** Signals that arrive together mostly happened together, so this is usually short. */
export function periodOfBlock(block: Block): TimeRange {
  const period = periods.get(block) ?? periodOfTimes(block.times);
  periods.set(block, period);
  return period;
}

function periodOfTimes(times: Float64Array): TimeRange {
  let [first, last] = [Infinity, -Infinity];
  for (let slot = 0; slot < BLOCK_LENGTH; slot++) {
    const time = times[slot] ?? Number.NaN;
    if (time < first) first = time;
    if (time > last) last = time;
  }
  return { first, last };
}

/** The pairs with a code from `start` up to `end`. Their order means nothing, so this may change it. */
export function pairsWithCodes(facet: Facet, start: number, end: number): Uint32Array {
  const { pairs, values } = facet;
  if (end - start === values.length) return pairs;
  if (!grouped.has(facet)) groupByCode(facet);
  grouped.add(facet);
  return pairs.subarray(startOfCode(pairs, start), startOfCode(pairs, end));
}

/** A counting sort, which takes a fraction of the time of `sort`. */
function groupByCode({ values, pairs }: Facet): void {
  const next = new Uint32Array(values.length + 1);
  for (const pair of pairs) next[codeOf(pair) + 1] = (next[codeOf(pair) + 1] ?? 0) + 1;
  for (let code = 1; code < values.length; code++)
    next[code] = (next[code] ?? 0) + (next[code - 1] ?? 0);
  for (const pair of pairs.slice()) {
    const at = next[codeOf(pair)] ?? 0;
    pairs[at] = pair;
    next[codeOf(pair)] = at + 1;
  }
}

function startOfCode(pairs: Uint32Array, code: number): number {
  let [low, high] = [0, pairs.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (codeOf(pairs[middle] ?? 0) < code) low = middle + 1;
    else high = middle;
  }
  return low;
}
