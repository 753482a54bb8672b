import type { Database } from '../../database.ts';
import { readTextSetting, saveTextSetting } from '../../settings.ts';
import { sql } from '../../sql.ts';
import { areSignalsInCluster } from '../signal-home.ts';
import { latestSequence } from '../signal-sequence.ts';

/** A merge rewrites the whole index, so it waits until that has grown by a share of itself. */
const DUE_AFTER = { signals: 20_000, growth: 0.25 };
/** One step is one transaction, which an analyst's own change may have to wait for. */
const PAGES_A_STEP = 40;

export function isMergeDue(db: Database): boolean {
  if (areSignalsInCluster(db)) return false;
  const merged = mergedThrough(db);
  return latestSequence(db) - merged >= Math.max(DUE_AFTER.signals, merged * DUE_AFTER.growth);
}

/** A signal that is indexed again has no new sequence number, but is as unmerged as a new one. */
export function countTowardsMerge(db: Database, reindexed: number): void {
  if (reindexed === 0) return;
  saveTextSetting(db, 'signals_merged_through', String(Math.max(mergedThrough(db) - reindexed, 0)));
}

function mergedThrough(db: Database): number {
  return Number(readTextSetting(db, 'signals_merged_through') ?? 0);
}

/**
 * A large import leaves the text index in dozens of segments, and a search opens each of them. This
 * makes them one. Stopping half-way loses nothing, and leaves the merge due.
 */
export async function mergeTextIndex(db: Database, goesOn: () => boolean): Promise<void> {
  // A negative number starts a merge of every segment, and a positive one goes on with it.
  for (let pages = -PAGES_A_STEP; goesOn(); pages = PAGES_A_STEP) {
    if (await db.write(() => mergeSome(db, pages))) continue;
    await db.write(() => saveTextSetting(db, 'signals_merged_through', String(latestSequence(db))));
    return;
  }
}

/** Whether it found work. FTS5 only tells that by changing more rows than the command's own. */
function mergeSome(db: Database, pages: number): boolean {
  const changes = (): number => db.one<{ rows: number }>(sql`SELECT total_changes() AS rows`).rows;
  const before = changes();
  db.run(sql`INSERT INTO signals_text (signals_text, rank) VALUES ('merge', ${pages})`);
  return changes() - before > 1;
}
