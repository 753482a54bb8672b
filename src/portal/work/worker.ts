// The worker thread's entry point. It does one job on its own connection, and exits.
import { parentPort, workerData } from 'node:worker_threads';
import { Database } from '../store/database.ts';
import type { WorkerData } from './job.ts';
import { runJob, runPart } from './run-job.ts';

const { database, taskId, job, isPart, closing }: WorkerData = workerData;
const isClosing = (): boolean => Atomics.load(closing, 0) === 1;
const db = new Database(database);
try {
  if (isPart) parentPort?.postMessage(await runPart(db, taskId, job, isClosing), []);
  else await runJob(db, taskId, job, isClosing);
} finally {
  db.close();
}
