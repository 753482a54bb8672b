import type { Database } from '../database.ts';
import { openSearchSignalStore } from './opensearch/opensearch-signal-store.ts';
import { areSignalsInCluster } from './signal-home.ts';
import type { SignalStore } from './signal-store.ts';
import { sqliteSignalStore } from './sqlite/sqlite-signal-store.ts';

/** Ask for each request or job, because another process may have moved the signals since. */
export function signalStoreOf(db: Database): SignalStore {
  return areSignalsInCluster(db) ? openSearchSignalStore(db) : sqliteSignalStore(db);
}
