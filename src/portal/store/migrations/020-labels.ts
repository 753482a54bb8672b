import type { Database } from '../database.ts';
import { saveTextSetting } from '../settings.ts';
import { keywordLabel } from '../signals/sqlite/labels.ts';
import { reindexSignals } from '../signals/sqlite/signal-indexes.ts';
import { sql } from '../sql.ts';

/** Puts each signal's entities and keywords in the text index. The next import merges that. */
export function labels(db: Database): void {
  if (!lacksLabels(db)) return;
  reindexSignals(db);
  saveTextSetting(db, 'signals_merged_through', '0');
}

/** An upgrade that has just made the roll-up has indexed the signals with today's code. */
function lacksLabels(db: Database): boolean {
  const first = db.get<{ category: string }>(sql`
    SELECT data ->> 'category' AS category FROM signals LIMIT 1`);
  if (!first) return false;
  const match = `"${keywordLabel('category', first.category)}"`;
  return !db.get(sql`SELECT 1 FROM signals_text WHERE signals_text MATCH ${match} LIMIT 1`);
}
