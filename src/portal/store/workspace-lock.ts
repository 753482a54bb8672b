// Who has a workspace open. The lock is SQLite's, on an empty file of its own: it works the same on
// every system, ends with its process, and can be had when the database is damaged or its key lost.
import Sqlite from 'better-sqlite3';
import { sqliteCodeOf } from './connect.ts';

export type Release = () => void;

/** Any number of programs hold this at once. */
export function lockForUse(databaseFile: string): Release {
  const refusal = 'it is being restored. Try again when that has finished.';
  return lock(databaseFile, 'BEGIN; SELECT 1 FROM sqlite_schema', refusal);
}

export function lockForReplacing(databaseFile: string): Release {
  const refusal =
    'The workspace is open in another program. Quit Watchfloor, stop `watchfloor serve`, and try again.';
  return lock(databaseFile, 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE', refusal);
}

function lock(databaseFile: string, script: string, refusal: string): Release {
  const holder = new Sqlite(`${databaseFile}.lock`, { timeout: 0 });
  try {
    holder.exec(script);
    return () => void holder.close();
  } catch (error) {
    holder.close();
    throw sqliteCodeOf(error) === 'SQLITE_BUSY' ? new Error(refusal) : error;
  }
}
