import type { DatabaseAccess } from '#shared/portal-messages.ts';
import type { ImportFile } from '../ingest/import-file.ts';

/** Long work, as it is handed to the worker thread. */
export type Job =
  | { kind: 'import'; owner: number; clientIds?: readonly number[]; files: ImportFile[] }
  | { kind: 'detection'; owner: number };

export interface WorkerData {
  database: DatabaseAccess;
  taskId: number;
  job: Job;
  /** Shared with the request thread, which sets it to 1 when the portal is closing. */
  closing: Int32Array;
}
