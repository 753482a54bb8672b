import { changesSchema } from '#shared/api/basics.ts';
import type { DesktopEvents } from '#shared/ipc.ts';
import { unique } from '#shared/words.ts';

const POLL_MS = 500;

type Changed = DesktopEvents['portal:changed'];

/** Follows a portal's change log, which also shows what the command line and imports write. */
export class ChangeWatcher {
  readonly #readLog: (since: number) => Promise<unknown>;
  readonly #onChange: (changed: Changed) => void;
  readonly #timer = setInterval(() => this.#poll(), POLL_MS);
  #since = 0;
  #isReading = false;
  #isWantedAgain = false;

  constructor(readLog: (since: number) => Promise<unknown>, onChange: (changed: Changed) => void) {
    this.#readLog = readLog;
    this.#onChange = onChange;
  }

  /** Looks at once, so that other windows follow a write without waiting for the next poll. */
  checkNow(): void {
    this.#isWantedAgain = true;
    this.#poll();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #poll(): void {
    if (this.#isReading) return;
    this.#isReading = true;
    void this.#readWhileWanted().finally(() => {
      this.#isReading = false;
    });
  }

  async #readWhileWanted(): Promise<void> {
    do {
      this.#isWantedAgain = false;
      // A portal that is down is asked again at the next poll.
      const log = changesSchema.safeParse(await this.#readLog(this.#since).catch(() => undefined));
      if (!log.success || log.data.data.length === 0) continue;
      const { data, next, latest } = log.data;
      this.#since = latest;
      this.#onChange(next < latest ? 'all' : unique(data.map(({ collection }) => collection)));
    } while (this.#isWantedAgain);
  }
}
