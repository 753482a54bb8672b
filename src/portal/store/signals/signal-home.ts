// Where a portal's signals live. It is kept in the database, so that every process agrees.
import { z } from 'zod';
import { ApiError } from '#shared/api-error.ts';
import type { Database } from '../database.ts';
import { readJsonSetting, removeSetting, saveJsonSetting } from '../settings.ts';

const homeSchema = z.object({
  url: z.string(),
  index: z.string(),
  /** Once it has been made, a missing index is a loss, and not an empty store. */
  has_index: z.boolean().default(false),
  /** The last sequence number copied, while SQLite still has the signals. */
  moved_up_to: z.int().nullable().default(null),
  /** Rises with each write, so that a reader knows when the index must be refreshed. */
  revision: z.int().default(0),
  /** The sequence numbers of writes that the cluster has not confirmed. See `write-turns.ts`. */
  unconfirmed: z.array(z.object({ from: z.int(), to: z.int(), until: z.number() })).default([]),
});
export type ClusterHome = z.infer<typeof homeSchema>;

/** Undefined while signals are in SQLite, and no move has begun. */
export function readClusterHome(db: Database): ClusterHome | undefined {
  return homeSchema.optional().parse(readJsonSetting(db, 'signal_cluster'));
}

export function areSignalsInCluster(db: Database): boolean {
  return readClusterHome(db)?.moved_up_to === null;
}

export function clusterHome(db: Database): ClusterHome {
  return homeSchema.parse(readClusterHome(db));
}

/** Call this in a transaction. */
export function changeClusterHome(db: Database, changes: Partial<ClusterHome>): void {
  saveJsonSetting(db, 'signal_cluster', homeSchema.parse({ ...readClusterHome(db), ...changes }));
}

export function forgetClusterHome(db: Database): void {
  removeSetting(db, 'signal_cluster');
}

/** Call this in the transaction of each write to SQLite's signals, which a move would leave behind. */
export function assertSignalsStay(db: Database): void {
  if (!readClusterHome(db)) return;
  const message =
    'Signals are being moved to OpenSearch. Try again once `watchfloor move-signals` has finished.';
  throw new ApiError('SignalsUnavailable', message);
}
