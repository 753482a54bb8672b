import { Worker } from 'node:worker_threads';
import type { Order, Outcome, Reply } from './job.ts';

/** Small jobs come in runs, and starting a thread costs many times more than doing one. */
const REST_MS = 10_000;

/** At most one idle thread for each worker file. It holds no connection, so any portal can use it. */
const resting = new Map<string, JobThread>();

/** Does one job on a worker thread. It rejects if the thread fails. */
export function runOnThread(file: URL, order: Order): Promise<Outcome | undefined> {
  return (resting.get(file.href) ?? new JobThread(file)).run(order);
}

class JobThread {
  readonly #file: string;
  readonly #worker: Worker;
  readonly #ended: Promise<void>;
  #fail: ((error: unknown) => void) | undefined;
  #restTimer: NodeJS.Timeout | undefined;

  constructor(file: URL) {
    this.#file = file.href;
    this.#worker = new Worker(file);
    let failure: unknown;
    this.#worker.on('error', (error) => {
      failure = error;
      this.#stopResting();
    });
    this.#ended = new Promise((resolve) => {
      this.#worker.once('exit', () => {
        this.#stopResting();
        this.#fail?.(failure ?? new Error('The worker thread ended before its job did.'));
        resolve();
      });
    });
  }

  async run(order: Order): Promise<Outcome | undefined> {
    this.#stopResting();
    const { outcome, hasGrown } = await new Promise<Reply>((resolve, reject) => {
      this.#fail = reject;
      this.#worker.once('message', resolve).postMessage(order, []);
    });
    // Only the end of its thread gives a large import's memory back.
    if (hasGrown || resting.has(this.#file)) await this.#dismiss();
    else this.#rest();
    return outcome;
  }

  /** A resting thread never keeps its process alive. */
  #rest(): void {
    resting.set(this.#file, this);
    this.#restTimer = setTimeout(() => void this.#dismiss(), REST_MS).unref();
    this.#worker.unref();
  }

  #stopResting(): void {
    if (resting.get(this.#file) === this) resting.delete(this.#file);
    clearTimeout(this.#restTimer);
    this.#worker.ref();
  }

  #dismiss(): Promise<void> {
    this.#stopResting();
    this.#worker.postMessage(null, []);
    return this.#ended;
  }
}
