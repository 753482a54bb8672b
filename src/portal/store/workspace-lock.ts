// Who has a workspace open. The lock is SQLite's, on an empty file of its own: it works the same on
// every system, ends with its process, and can be had when the database is damaged or its key lost.
import Sqlite from 'better-sqlite3';
import { sqliteCodeOf } from './connect.ts';

export type Release = () => void;

export class LockedOut extends Error {}

const ALONE = 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE';

/** Any number of programs hold this at once. */
export function lockForUse(databaseFile: string): Release {
  const refusal = 'it is being restored or upgraded. Try again when that has finished.';
  return lock(databaseFile, 'BEGIN; SELECT 1 FROM sqlite_schema', refusal);
}

export function lockForReplacing(databaseFile: string): Release {
  const refusal =
    'The workspace is open in another program. Quit Watchfloor, stop `watchfloor serve`, and try again.';
  return lock(databaseFile, ALONE, refusal);
}

/** An earlier version that ran on would write by the old schema's rules, and nothing would notice. */
export function lockForUpgrading(databaseFile: string): Release {
  const refusal =
    'it needs an upgrade, and is open in another program. Quit Watchfloor, stop `watchfloor serve`, and try again.';
  return lock(databaseFile, ALONE, refusal);
}

function lock(databaseFile: string, script: string, refusal: string): Release {
  const holder = new Sqlite(`${databaseFile}.lock`, { timeout: 0 });
  try {
    holder.exec(script);
    return () => void holder.close();
  } catch (error) {
    holder.close();
    throw sqliteCodeOf(error) === 'SQLITE_BUSY' ? new LockedOut(refusal) : error;
  }
}
