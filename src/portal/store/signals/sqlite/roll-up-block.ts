// What a run of consecutive signals can be counted by, packed into arrays.

const SLOT_BITS = 11;
/** Longer blocks are quicker to read, and shorter ones to rewrite. This is part of the format. */
export const BLOCK_LENGTH = 2 ** SLOT_BITS;

export type FacetValue = string | number;

/** Which of a block's signals have which values of one field or relation. */
export interface Facet {
  values: FacetValue[];
  /** Each holds a signal's slot and a place in `values`. Read them with `slotOf` and `codeOf`. */
  pairs: Uint32Array;
}

export interface Block {
  /** The sequence number of the signal in slot 0. */
  first: number;
  /** Each slot's event time, or NaN where there is no signal. */
  times: Float64Array;
  facets: Map<string, Facet>;
}

export interface RolledSignal {
  time: number;
  facets: [name: string, values: readonly FacetValue[]][];
}

/** By sequence number. A signal that has gone is undefined. */
export type RolledChanges = Map<number, RolledSignal | undefined>;

export interface PackedBlock {
  /** JSON: each facet's name, values and number of pairs. */
  layout: string;
  /** The times, then each facet's pairs, little-endian. */
  arrays: Uint8Array;
}

export const NO_FACET: Facet = { values: [], pairs: new Uint32Array() };

export function slotOf(pair: number): number {
  return pair & (BLOCK_LENGTH - 1);
}

export function codeOf(pair: number): number {
  return pair >>> SLOT_BITS;
}

export function blockStartOf(sequence: number): number {
  return sequence - (sequence % BLOCK_LENGTH);
}

export function emptyBlock(first: number): Block {
  return { first, times: new Float64Array(BLOCK_LENGTH).fill(Number.NaN), facets: new Map() };
}

export function changedBlock(block: Block, changes: RolledChanges): Block {
  const times = block.times.slice();
  const isReplaced = new Uint8Array(BLOCK_LENGTH);
  const growing = new Map<string, GrowingFacet>();
  for (const [sequence, signal] of changes) {
    const slot = sequence - block.first;
    isReplaced[slot] = Number(!Number.isNaN(times[slot]));
    times[slot] = signal?.time ?? Number.NaN;
  }
  for (const [name, facet] of block.facets) growing.set(name, new GrowingFacet(facet, isReplaced));
  for (const [sequence, signal] of changes) {
    for (const [name, values] of signal?.facets ?? []) {
      const facet = growing.get(name) ?? new GrowingFacet(NO_FACET, isReplaced);
      growing.set(name, facet);
      facet.add(sequence - block.first, values);
    }
  }
  const facets = new Map([...growing].map(([name, facet]) => [name, facet.finish()]));
  return { first: block.first, times, facets };
}

class GrowingFacet {
  readonly #codes: Map<FacetValue, number>;
  readonly #pairs: number[] = [];

  constructor({ values, pairs }: Facet, isReplaced: Uint8Array) {
    this.#codes = new Map(values.map((value, code) => [value, code]));
    for (const pair of pairs) if (!isReplaced[slotOf(pair)]) this.#pairs.push(pair);
  }

  add(slot: number, values: readonly FacetValue[]): void {
    for (const value of values) {
      const code = this.#codes.get(value) ?? this.#codes.size;
      this.#codes.set(value, code);
      this.#pairs.push(code * BLOCK_LENGTH + slot);
    }
  }

  finish(): Facet {
    return { values: [...this.#codes.keys()], pairs: new Uint32Array(this.#pairs) };
  }
}

type Layout = [name: string, values: FacetValue[], pairs: number][];

export function packBlock({ times, facets }: Block): PackedBlock {
  const layout: Layout = [...facets].map(([name, { values, pairs }]) => [
    name,
    values,
    pairs.length,
  ]);
  const arrays = [times, ...[...facets.values()].map(({ pairs }) => pairs)];
  const bytes = arrays.map((each) => new Uint8Array(each.buffer, each.byteOffset, each.byteLength));
  return { layout: JSON.stringify(layout), arrays: Buffer.concat(bytes) };
}

export function unpackBlock(first: number, { layout, arrays }: PackedBlock): Block {
  // An array of eight-byte numbers cannot start at just any byte of a shared buffer.
  const { buffer } = arrays.byteOffset === 0 ? arrays : new Uint8Array(arrays);
  const times = new Float64Array(buffer, 0, BLOCK_LENGTH);
  const facets = new Map<string, Facet>();
  const listed: Layout = JSON.parse(layout);
  let offset = times.byteLength;
  for (const [name, values, length] of listed) {
    const pairs = new Uint32Array(buffer, offset, length);
    facets.set(name, { values, pairs });
    offset += pairs.byteLength;
  }
  return { first, times, facets };
}
