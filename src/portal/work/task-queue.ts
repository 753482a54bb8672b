import type { Task } from '#shared/api/tasks.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { countOf } from '#shared/words.ts';
import type { Database } from '../store/database.ts';
import { describeStoppage } from '../store/storage-faults.ts';
import { abandonedTasks, createTask, updateTask } from '../store/tasks.ts';
import { runOnThread } from './job-thread.ts';
import type { Job, Order, Outcome } from './job.ts';

const INTERRUPTED =
  'Watchfloor stopped before this finished. What it had stored is kept; repeat it to do the rest.';

const NAMES = { detection: 'Check stored intelligence', retention: 'Remove old signals' };

export interface WorkerSetup {
  database: DatabaseAccess;
  workerFile: URL;
}

/** Runs long work off the request thread, one job at a time, so that there is one bulk writer. */
export class TaskQueue {
  readonly #db: Database;
  readonly #setup: WorkerSetup;
  #tail: Promise<void> = Promise.resolve();
  /** Why tasks failed, where the disk would not take even that. */
  readonly #unrecorded = new Map<number, string>();
  readonly #closing = new Int32Array(new SharedArrayBuffer(4));

  constructor(db: Database, setup: WorkerSetup) {
    this.#db = db;
    this.#setup = setup;
  }

  /** Records the job as a task, and resolves once it is queued. */
  async add(job: Job): Promise<{ task: Task; finished: Promise<void> }> {
    const db = this.#db;
    const task = await db.write(() =>
      createTask(db, job.owner, { kind: job.kind, name: nameOf(job) }),
    );
    this.#tail = this.#tail.then(() => this.#run(task.id, job));
    return { task, finished: this.#tail };
  }

  /** Queues a job for a task that goes on after it. There is no outcome if the portal closes. */
  addPart(taskId: number, job: Job): Promise<Outcome | undefined> {
    const outcome = this.#tail.then(() => this.#inWorker({ taskId, job, isPart: true }));
    this.#tail = outcome.then(
      () => undefined,
      () => undefined,
    );
    return outcome;
  }

  /** Closes the tasks that a crash left open, and catches up on the detection that they owed. */
  async recover(): Promise<void> {
    await this.#recordFailures();
    const abandoned = abandonedTasks(this.#db);
    for (const owner of new Set(abandoned.map((task) => task.owner))) {
      await this.add({ kind: 'detection', owner });
    }
    for (const { id } of abandoned) await this.#fail(id, INTERRUPTED);
  }

  /** On a full disk, a task that has failed is still stored as running. */
  withKnownFailure(task: Task): Task {
    const error = this.#unrecorded.get(task.id);
    return error === undefined ? task : { ...task, status: 'failed', step: null, error };
  }

  /** Resolves when every job so far has ended. */
  idle(): Promise<void> {
    return this.#tail;
  }

  /**
   * Abandons the work in hand, which the next portal recovers from. The worker is asked to stop:
   * terminating a thread that is inside better-sqlite3 can abort the whole process.
   */
  stop(): Promise<void> {
    Atomics.store(this.#closing, 0, 1);
    return this.#tail;
  }

  async #run(taskId: number, job: Job): Promise<void> {
    try {
      await this.#inWorker({ taskId, job, isPart: false });
    } catch (error) {
      this.#unrecorded.set(taskId, describeStoppage(error));
      await this.#recordFailures();
    }
  }

  async #recordFailures(): Promise<void> {
    for (const [taskId, error] of this.#unrecorded) {
      const isRecorded = await this.#fail(taskId, error).then(
        () => true,
        () => false,
      );
      if (isRecorded) this.#unrecorded.delete(taskId);
    }
  }

  async #inWorker(order: Omit<Order, 'database' | 'closing'>): Promise<Outcome | undefined> {
    if (Atomics.load(this.#closing, 0) === 1) return undefined;
    const { database, workerFile } = this.#setup;
    return runOnThread(workerFile, { ...order, database, closing: this.#closing });
  }

  #fail(taskId: number, error: string): Promise<void> {
    return this.#db.write(() => updateTask(this.#db, taskId, { status: 'failed', error }));
  }
}

function nameOf(job: Job): string {
  if (job.kind !== 'import') return NAMES[job.kind];
  const [first, ...others] = job.files;
  return others.length > 0
    ? `${first?.name} and ${countOf(others.length, 'other')}`
    : (first?.name ?? '');
}
