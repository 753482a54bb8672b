/** Reads a stream from one ASCII mark to the next, and throws if it ends before the mark. */
export class MarkedBytes {
  readonly #source: AsyncIterator<Uint8Array>;
  #held: Buffer = Buffer.alloc(0);

  constructor(source: AsyncIterator<Uint8Array>) {
    this.#source = source;
  }

  /** What comes before the mark. The mark itself is passed over. */
  async *until(mark: string): AsyncGenerator<Buffer> {
    let at = this.#held.indexOf(mark);
    while (at < 0) {
      // The last few bytes may be the start of the mark.
      if (this.#held.length > mark.length) yield this.#take(this.#held.length - mark.length);
      await this.#readMore();
      at = this.#held.indexOf(mark);
    }
    yield this.#take(at + mark.length).subarray(0, at);
  }

  /** Passes over the mark if it comes next. */
  async skip(mark: string): Promise<boolean> {
    while (this.#held.length < mark.length) await this.#readMore();
    const isNext = this.#held.toString('latin1', 0, mark.length) === mark;
    if (isNext) this.#take(mark.length);
    return isNext;
  }

  #take(length: number): Buffer {
    const taken = this.#held.subarray(0, length);
    this.#held = this.#held.subarray(length);
    return taken;
  }

  async #readMore(): Promise<void> {
    const next = await this.#source.next();
    if (next.done) throw new Error('The bytes end before their mark');
    this.#held = Buffer.concat([this.#held, next.value]);
  }
}
