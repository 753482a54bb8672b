import type { Task } from '#shared/api/tasks.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import type { ImportFile } from '../ingest/import-file.ts';
import type { Importer } from '../ingest/importer.ts';

/** Long work, as it is handed to the worker thread. */
export type Job =
  | {
      kind: 'import';
      owner: number;
      clientIds?: readonly number[];
      importer?: Importer;
      files: ImportFile[];
    }
  | { kind: 'detection' | 'retention'; owner: number };

/** What a job came to. */
export type Outcome = Pick<Task, 'status' | 'result'> & { error?: string | null };

/** What the worker thread is sent for each job. */
export interface Order {
  database: DatabaseAccess;
  taskId: number;
  job: Job;
  /** The task belongs to a collector, which is sent the outcome and ends the task itself. */
  isPart: boolean;
  /** Shared with the request thread, which sets it to 1 when the portal is closing. */
  closing: Int32Array;
}

export interface Reply {
  outcome: Outcome | undefined;
  /** The thread now holds too much memory to be worth keeping. */
  hasGrown: boolean;
}
