/** Some of the sequence numbers in a range. It has a byte for each, which SQLite can test too. */
export class SequenceSet {
  readonly start: number;
  readonly bytes: Uint8Array;
  /** The same memory, to work on four numbers at a time. */
  readonly #words: Int32Array;

  /** The length of the range must be a multiple of four. */
  constructor({ start, end }: { start: number; end: number }) {
    this.start = start;
    this.bytes = new Uint8Array(end - start);
    this.#words = new Int32Array(this.bytes.buffer);
  }

  get isEmpty(): boolean {
    return !this.bytes.includes(1);
  }

  get size(): number {
    let size = 0;
    // The product's top byte is the sum of the word's four.
    for (let at = 0; at < this.#words.length; at++) {
      size += Math.imul(this.#words[at] ?? 0, 0x01_01_01_01) >>> 24;
    }
    return size;
  }

  /** Numbers outside the range are ignored. */
  add(sequences: number[]): this {
    for (const sequence of sequences) this.bytes[sequence - this.start] = 1;
    return this;
  }

  addAll(other: SequenceSet): this {
    const [own, theirs] = [this.#words, other.#words];
    for (let at = 0; at < own.length; at++) own[at] = (own[at] ?? 0) | (theirs[at] ?? 0);
    return this;
  }

  keepOnly(other: SequenceSet): this {
    const [own, theirs] = [this.#words, other.#words];
    for (let at = 0; at < own.length; at++) own[at] = (own[at] ?? 0) & (theirs[at] ?? 0);
    return this;
  }

  invert(): this {
    const own = this.#words;
    for (let at = 0; at < own.length; at++) own[at] = (own[at] ?? 0) ^ 0x01_01_01_01;
    return this;
  }

  /** The lowest few numbers that are above `after`. */
  lowest(count: number, after = -1): number[] {
    const found: number[] = [];
    let at = this.bytes.indexOf(1, Math.max(after + 1 - this.start, 0));
    while (at >= 0 && found.length < count) {
      found.push(this.start + at);
      at = this.bytes.indexOf(1, at + 1);
    }
    return found;
  }

  /** The bytes for some numbers from `first` on. Writing to them changes the set. */
  part(first: number, length: number): Uint8Array {
    return this.bytes.subarray(first - this.start, first - this.start + length);
  }
}
