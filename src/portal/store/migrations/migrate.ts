import type { Database } from '../database.ts';
import { sql } from '../sql.ts';
import { firstSchema } from './001-first-schema.ts';
import { scores } from './002-scores.ts';
import { networks } from './003-networks.ts';
import { mentions } from './004-mentions.ts';
import { savedSearches } from './005-saved-searches.ts';
import { readState } from './006-read-state.ts';
import { triage } from './007-triage.ts';
import { queue } from './008-queue.ts';
import { requests } from './009-requests.ts';
import { accounts } from './010-accounts.ts';
import { credits } from './011-credits.ts';
import { changeAuthors } from './012-change-authors.ts';
import { collectors } from './013-collectors.ts';
import { lookAlikes } from './014-look-alikes.ts';
import { watchRules } from './015-watch-rules.ts';
import { retention } from './016-retention.ts';
import { rollUps } from './017-roll-ups.ts';
import { alertIndexes } from './018-alert-indexes.ts';
import { narrowIndexes } from './019-narrow-indexes.ts';
import { labels } from './020-labels.ts';

export type Migration = (db: Database) => void;

/** A migration's number is its place in this list. A released migration is never edited. */
export const MIGRATIONS: Migration[] = [
  firstSchema,
  scores,
  networks,
  mentions,
  savedSearches,
  readState,
  triage,
  queue,
  requests,
  accounts,
  credits,
  changeAuthors,
  collectors,
  lookAlikes,
  watchRules,
  retention,
  rollUps,
  alertIndexes,
  narrowIndexes,
  labels,
];

export async function migrate(db: Database, migrations: Migration[] = MIGRATIONS): Promise<void> {
  if (schemaVersion(db) > migrations.length) {
    throw new Error('it was made by a newer version of Watchfloor. Update Watchfloor to open it.');
  }
  while (schemaVersion(db) < migrations.length) {
    await db.write(() => {
      // Read again under the lock: another process may be opening the same file.
      const version = schemaVersion(db);
      const migration = migrations[version];
      if (!migration) return;
      migration(db);
      db.runScript(`PRAGMA user_version = ${version + 1}`);
    });
  }
}

/** Whether an earlier version has used it. A new file has no schema at all. */
export function needsUpgrade(db: Database): boolean {
  const version = schemaVersion(db);
  return version > 0 && version < MIGRATIONS.length;
}

export function schemaVersion(db: Database): number {
  return db.one<{ user_version: number }>(sql`PRAGMA user_version`).user_version;
}
