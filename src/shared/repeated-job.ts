/** Work that runs one at a time. Asking during a run makes it run once more afterwards. */
export class RepeatedJob {
  readonly #work: () => Promise<void>;
  readonly #onError: (error: unknown) => void;
  #running: Promise<void> | undefined;
  #isWanted = false;
  isStopped = false;

  constructor(work: () => Promise<void>, onError: (error: unknown) => void) {
    this.#work = work;
    this.#onError = onError;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  request(): void {
    this.#isWanted = true;
    this.#running ??= this.#run();
  }

  /** Resolves once nothing is running. */
  async idle(): Promise<void> {
    await this.#running;
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.idle();
  }

  async #run(): Promise<void> {
    // Without this, a run with nothing to do would end before `#running` is set.
    await Promise.resolve();
    while (this.#isWanted && !this.isStopped) {
      this.#isWanted = false;
      await this.#work().catch(this.#onError);
    }
    this.#running = undefined;
  }
}
