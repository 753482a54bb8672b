import { open } from 'node:fs/promises';

/**
 * A commit that waits for the disk waits for all of the log, with what a bulk writer has left there.
 * This sends that on its way beforehand, on another thread and outside the write lock.
 */
export class LogFlusher {
  readonly #logFile: string;
  #isBusy = false;

  constructor(databaseFile: string) {
    this.#logFile = `${databaseFile}-wal`;
  }

  /** No promise rests on it, so a failure is left for the next commit to meet. */
  request(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    void this.#flush()
      .catch(() => undefined)
      .finally(() => (this.#isBusy = false));
  }

  /** Closing a file drops the process's locks on it, but SQLite takes none on the log. */
  async #flush(): Promise<void> {
    const log = await open(this.#logFile, 'r+');
    await log.datasync().finally(() => log.close());
  }
}
