import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database.ts';

interface Waiting<Result> {
  result: Promise<Result>;
  isShared: boolean;
}

/** There is one request thread, so dear reads of all kinds take turns in one line. */
let line: Promise<unknown> = Promise.resolve();

/**
 * For a read of every alert, which each desktop of a team repeats after each change. Those who ask
 * the same while it waits get one answer. It begins after the last of them asked, so it is not stale.
 */
export class SharedReads<Result> {
  readonly #waiting = new WeakMap<Database, Map<string, Waiting<Result>>>();

  /** `question` is JSON that holds all that the result depends on, the asker's scope included. */
  read(db: Database, question: unknown, work: () => Result): Promise<Result> {
    const waiting = this.#waiting.get(db) ?? new Map<string, Waiting<Result>>();
    this.#waiting.set(db, waiting);
    const key = JSON.stringify(question);
    const same = waiting.get(key);
    if (same) {
      same.isShared = true;
      return same.result;
    }

    // Every request that has arrived meanwhile goes first, so a change waits for one read at most.
    const turn = line.then(() => setImmediate()).then(() => performance.now());
    const result = turn.then(() => {
      waiting.delete(key);
      return work();
    });
    const own = { result, isShared: false };
    waiting.set(key, own);
    line = Promise.allSettled([result]).then(async () => {
      // Resting for as long as it took leaves half of a busy portal's time to all else.
      if (own.isShared) await sleep(performance.now() - (await turn));
    });
    return result;
  }
}
