import type { Database } from '../database.ts';
import { latestSequence } from '../signals/signal-sequence.ts';
import { keywordLabel } from '../signals/sqlite/labels.ts';
import { countTowardsMerge } from '../signals/sqlite/merge-text-index.ts';
import { reindexSignals } from '../signals/sqlite/signal-indexes.ts';
import { sql } from '../sql.ts';

/** Puts each signal's entities and keywords in the text index. The next import merges that. */
export function labels(db: Database): void {
  if (!lacksLabels(db)) return;
  reindexSignals(db);
  countTowardsMerge(db, latestSequence(db));
}

/** An upgrade that has just made the roll-up has indexed the signals with today's code. */
function lacksLabels(db: Database): boolean {
  const first = db.get<{ category: string }>(sql`
    SELECT data ->> 'category' AS category FROM signals LIMIT 1`);
  if (!first) return false;
  const match = `"${keywordLabel('category', first.category)}"`;
  return !db.get(sql`SELECT 1 FROM signals_text WHERE signals_text MATCH ${match} LIMIT 1`);
}
