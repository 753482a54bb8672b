import { hash } from 'node:crypto';

const FIRST_CAPACITY = 65_536;

/** The key and date of each of a file's records, in order, in 16 bytes apiece. */
export class KeyList {
  #hashes = new BigUint64Array(FIRST_CAPACITY);
  #dates = new Float64Array(FIRST_CAPACITY);
  #length = 0;

  add(key: string, date?: string): void {
    if (this.#length === this.#hashes.length) this.#grow();
    this.#hashes[this.#length] = BigInt(`0x${hash('sha256', key).slice(0, 16)}`);
    this.#dates[this.#length++] = date ? Date.parse(date) : 0;
  }

  /** The keys that occur more than once, sorted. */
  repeated(): BigUint64Array {
    const sorted = this.#hashes.subarray(0, this.#length).toSorted();
    return sorted.filter((key, at) => key === sorted[at + 1] && key !== sorted[at - 1]);
  }

  /** A 1 for each record whose key also comes with a later date, or further down with the same. */
  superseded(): Uint8Array {
    const repeated = this.repeated();
    const newest = new Int32Array(repeated.length).fill(-1);
    const marks = new Uint8Array(this.#length);
    for (const [at, key] of this.#hashes.subarray(0, this.#length).entries()) {
      const slot = indexIn(repeated, key);
      const rival = newest[slot];
      if (rival === undefined) continue;
      const isNewest = (this.#dates[at] ?? 0) >= (this.#dates[rival] ?? -Infinity);
      if (rival >= 0) marks[isNewest ? rival : at] = 1;
      if (isNewest) newest[slot] = at;
    }
    return marks;
  }

  #grow(): void {
    const hashes = new BigUint64Array(this.#length * 2);
    const dates = new Float64Array(this.#length * 2);
    hashes.set(this.#hashes);
    dates.set(this.#dates);
    this.#hashes = hashes;
    this.#dates = dates;
  }
}

function indexIn(sorted: BigUint64Array, key: bigint): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? key) < key) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === key ? low : -1;
}
