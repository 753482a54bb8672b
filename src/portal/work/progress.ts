import type { TaskResult } from '#shared/api/tasks.ts';
import type { Database } from '../store/database.ts';
import { isCancelRequested, updateTask } from '../store/tasks.ts';

const REPORT_EVERY_MS = 150;

export class Cancelled extends Error {}
export class PortalClosing extends Error {}

interface Watching {
  isClosing: () => boolean;
  isShown: boolean;
}

/** A running task's link to whoever is watching it. */
export class Progress {
  readonly result: TaskResult = { files: [], alerts_raised: 0 };
  readonly #db: Database;
  readonly #taskId: number;
  readonly #isClosing: () => boolean;
  readonly #isShown: boolean;
  #reportedAt = -Infinity;

  constructor(db: Database, taskId: number, { isClosing, isShown }: Watching) {
    this.#isShown = isShown;
    this.#isClosing = isClosing;
    this.#db = db;
    this.#taskId = taskId;
  }

  async report(step: string, progress: number): Promise<void> {
    if (!this.#isShown || performance.now() - this.#reportedAt < REPORT_EVERY_MS) return;
    this.#reportedAt = performance.now();
    await this.#db.write(() => updateTask(this.#db, this.#taskId, { step, progress }));
  }

  /** For work that can be left undone without failing its task. */
  get isToStop(): boolean {
    return this.#isClosing() || isCancelRequested(this.#db, this.#taskId);
  }

  stopIfClosing(): void {
    if (this.#isClosing()) throw new PortalClosing();
  }

  stopIfCancelled(): void {
    this.stopIfClosing();
    if (isCancelRequested(this.#db, this.#taskId)) throw new Cancelled();
  }
}
