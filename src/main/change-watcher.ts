import { changesSchema, type Changes } from '#shared/api/basics.ts';
import type { DesktopEvents } from '#shared/ipc.ts';
import { RepeatedJob } from '#shared/repeated-job.ts';
import { unique } from '#shared/words.ts';

interface WatcherSetup {
  readLog: (since: number) => Promise<unknown>;
  onChange: (changed: DesktopEvents['portal:changed']) => void;
  /** The wait doubles, up to the longest, while the log cannot be read. */
  pollMs: { usual: number; longest: number };
}

/** Follows a portal's change log, which also shows what colleagues, imports and commands write. */
export class ChangeWatcher {
  readonly #setup: WatcherSetup;
  readonly #job = new RepeatedJob(() => this.#poll(), console.error);
  #timer: NodeJS.Timeout | undefined;
  #delay: number;
  #since = 0;

  constructor(setup: WatcherSetup) {
    this.#setup = setup;
    this.#delay = setup.pollMs.usual;
    this.#schedule();
  }

  /** Looks at once, so that other windows follow a write without waiting for the next poll. */
  checkNow(): void {
    this.#job.request();
  }

  /** Each account sees its own part of the log, so one's position means nothing to another. */
  restart(): void {
    this.#since = 0;
    this.checkNow();
  }

  stop(): void {
    void this.#job.stop();
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    if (!this.#job.isStopped) this.#timer = setTimeout(() => this.checkNow(), this.#delay);
  }

  async #poll(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#read();
    this.#schedule();
  }

  async #read(): Promise<void> {
    const { readLog, pollMs } = this.#setup;
    const since = this.#since;
    const log = changesSchema.safeParse(await readLog(since).catch(() => undefined));
    this.#delay = log.success ? pollMs.usual : Math.min(this.#delay * 2, pollMs.longest);
    const wasRestarted = since !== this.#since;
    if (log.success && !wasRestarted) this.#report(log.data);
  }

  #report({ data, next, latest }: Changes): void {
    // The log is shorter than it was after a portal is restored from a backup.
    const hasLostTrack = next < latest || latest < this.#since;
    this.#since = latest;
    if (hasLostTrack) this.#setup.onChange('all');
    else if (data.length > 0)
      this.#setup.onChange(unique(data.map(({ collection }) => collection)));
  }
}
