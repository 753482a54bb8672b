// The worker thread's entry point. It does each job on a new connection, until it is sent null.
import { getHeapStatistics } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { MEGABYTE } from '#shared/limits.ts';
import { Database } from '../store/database.ts';
import type { Order, Outcome, Reply } from './job.ts';
import { runJob, runPart } from './run-job.ts';

/** A few times what the code and its tables take. */
const GROWN_BYTES = 160 * MEGABYTE;

async function carryOut(order: Order): Promise<Outcome | undefined> {
  const { database, taskId, job, isPart, closing } = order;
  const isClosing = (): boolean => Atomics.load(closing, 0) === 1;
  const db = new Database(database);
  try {
    if (isPart) return await runPart(db, taskId, job, isClosing);
    await runJob(db, taskId, job, isClosing);
    return undefined;
  } finally {
    db.close();
  }
}

async function answer(order: Order): Promise<void> {
  const outcome = await carryOut(order);
  const { total_heap_size, external_memory } = getHeapStatistics();
  const reply: Reply = { outcome, hasGrown: total_heap_size + external_memory > GROWN_BYTES };
  parentPort?.postMessage(reply, []);
}

/** An uncaught error ends the thread and reaches the portal, whatever its host does with rejections. */
function endThread(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

parentPort?.on('message', (order: Order | null) => {
  if (order) answer(order).catch(endThread);
  else parentPort?.close();
});
