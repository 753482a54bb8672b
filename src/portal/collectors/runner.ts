import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '#shared/api-error.ts';
import type { Task } from '#shared/api/tasks.ts';
import type { Database } from '../store/database.ts';
import { COMMON } from '../store/scope.ts';
import { activeTask, createTask, dropCollectionsBefore } from '../store/tasks.ts';
import { isCancelRequested, updateTask } from '../store/tasks.ts';
import { Cancelled } from '../work/progress.ts';
import type { TaskQueue } from '../work/task-queue.ts';
import type { Collector } from './collector.ts';
import { COLLECTORS } from './collectors.ts';
import type { CollectorHost } from './host.ts';
import { recordEnding, type Ending } from './run-ending.ts';
import { Run } from './run.ts';
import { readCollector, updateCollector } from './saved-collector.ts';
import { dueAt } from './schedule.ts';
import { secretsIn } from './settings.ts';
import { profilesChangedAt } from './status.ts';

/** Due times are by the wall clock, so the first look after a sleep finds all that was missed. */
const LOOK_EVERY_MS = 10_000;
const CANCEL_POLL_MS = 200;
/** Collectors that are due together start in the list's order, and none holds the next up for long. */
const HEAD_START_MS = 3000;

interface Surroundings {
  db: Database;
  tasks: TaskQueue;
  host: CollectorHost;
  isEncrypted: boolean;
}

/** Starts collectors when they are due or asked for. The lock on each is its task, in the database. */
export class CollectorRunner {
  readonly host: CollectorHost;
  readonly isEncrypted: boolean;
  readonly #db: Database;
  readonly #tasks: TaskQueue;
  readonly #closing = new AbortController();
  readonly #inHand = new Set<Promise<unknown>>();
  readonly #timer: NodeJS.Timeout | undefined;

  constructor({ db, tasks, host, isEncrypted }: Surroundings) {
    this.#db = db;
    this.#tasks = tasks;
    this.host = host;
    this.isEncrypted = isEncrypted;
    if (host.isScheduled) this.#timer = setInterval(() => this.startDue(), LOOK_EVERY_MS);
    this.startDue();
  }

  startDue(): void {
    const { isScheduled, refusal } = this.host;
    if (isScheduled && !refusal && !this.#closing.signal.aborted) this.#track(this.#startDue());
  }

  /** Resolves once the run is a task. */
  async start(collector: Collector): Promise<Task> {
    await this.#tasks.recover();
    const task = await this.#db.write(() => this.#claim(collector));
    if (!task) throw new ApiError('Conflict', `${collector.title} is running already.`);
    this.#track(this.#run(collector, task));
    return task;
  }

  async idle(): Promise<void> {
    while (this.#inHand.size > 0) await Promise.all(this.#inHand);
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#closing.abort();
    return this.idle();
  }

  #track(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work
      .catch(console.error)
      .finally(() => this.#inHand.delete(tracked));
    this.#inHand.add(tracked);
  }

  #due(): Collector[] {
    const now = new Date().toISOString();
    const changedAt = profilesChangedAt(this.#db);
    return COLLECTORS.filter((collector) => {
      const due = dueAt(collector, readCollector(this.#db, collector.name), changedAt);
      return due !== null && due <= now;
    });
  }

  async #startDue(): Promise<void> {
    if (this.#due().length === 0) return;
    await this.#tasks.recover();
    // Asked again under the lock: another process may have run one meanwhile.
    const claims = await this.#db.write(() =>
      this.#due().map((collector) => ({ collector, task: this.#claim(collector) })),
    );
    for (const { collector, task } of claims) {
      if (!task) continue;
      const running = this.#run(collector, task);
      this.#track(running);
      await Promise.race([
        Promise.allSettled([running]),
        sleep(HEAD_START_MS, null, { ref: false }),
      ]);
    }
  }

  #claim({ name, title }: Collector): Task | undefined {
    const { task_id: previous } = readCollector(this.#db, name);
    if (activeTask(this.#db, previous)) return undefined;
    dropCollectionsBefore(this.#db, title, previous ?? 0);
    const task = createTask(this.#db, COMMON, { kind: 'collection', name: title });
    updateCollector(this.#db, name, { task_id: task.id });
    return task;
  }

  async #run(collector: Collector, task: Task): Promise<void> {
    const db = this.#db;
    const { name } = collector;
    const { settings } = readCollector(db, name);
    const secrets = secretsIn(collector.settings, settings);
    const cancelling = new AbortController();
    const signal = AbortSignal.any([this.#closing.signal, cancelling.signal]);
    const { host } = this;
    const run = new Run({ db, tasks: this.#tasks, host, name, taskId: task.id, signal, secrets });
    // A cancel comes through the database, so that it can come from another process.
    const heedCancel = (): unknown => isCancelRequested(db, task.id) && cancelling.abort();
    const poll = setInterval(heedCancel, CANCEL_POLL_MS);

    let how: Ending['how'] = 'finished';
    try {
      heedCancel();
      signal.throwIfAborted();
      await db.write(() => updateTask(db, task.id, { status: 'running' }));
      await collector.collect(run, settings);
    } catch (error) {
      how = signal.aborted || error instanceof Cancelled ? 'cancelled' : { error };
    }
    clearInterval(poll);
    await db.write(() => {
      const isOutdated = !isDeepStrictEqual(settings, readCollector(db, name).settings);
      if (isOutdated || (how === 'cancelled' && this.#closing.signal.aborted)) how = 'interrupted';
      recordEnding({ collector, run, task, secrets, how });
    });
  }
}
