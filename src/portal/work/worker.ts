// The worker thread's entry point. It does one job on its own connection, and exits.
import { workerData } from 'node:worker_threads';
import { Database } from '../store/database.ts';
import type { WorkerData } from './job.ts';
import { runJob } from './run-job.ts';

const { database, taskId, job, closing }: WorkerData = workerData;
const db = new Database(database);
try {
  await runJob(db, taskId, job, () => Atomics.load(closing, 0) === 1);
} finally {
  db.close();
}
