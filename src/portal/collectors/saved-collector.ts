import { z } from 'zod';
import { optionalText, optionalTime } from '#shared/api/basics.ts';
import { countsSchema } from '#shared/api/tasks.ts';
import type { Database } from '../store/database.ts';
import { sql } from '../store/sql.ts';

const savedSchema = z.object({
  enabled_at: optionalTime,
  interval_minutes: z.int().nullable().default(null),
  settings: z.record(z.string(), z.unknown()).default({}),
  task_id: z.int().nullable().default(null),
  /** When the last run that was not cut short by a shutdown began. */
  last_run_at: optionalTime,
  next_run_at: optionalTime,
  /** The service asked not to be contacted before this. */
  barred_until: optionalTime,
  last_success_at: optionalTime,
  last_error: optionalText,
  last_note: optionalText,
  last_counts: countsSchema.nullable().default(null),
  total_added: z.int().default(0),
  /** How many runs in a row have stored nothing and failed. */
  failures: z.int().default(0),
});

/** What the database holds of one collector. Its settings include keys, so it is never served. */
export type SavedCollector = z.infer<typeof savedSchema>;

export function readCollector(db: Database, name: string): SavedCollector {
  const row = db.get<{ data: string }>(sql`SELECT data FROM collectors WHERE name = ${name}`);
  return savedSchema.parse(JSON.parse(row?.data ?? '{}'));
}

export function updateCollector(db: Database, name: string, change: Partial<SavedCollector>): void {
  const data = JSON.stringify({ ...readCollector(db, name), ...change });
  db.run(sql`INSERT OR REPLACE INTO collectors VALUES (${name}, ${data})`);
}

/** How far a collector has got with one thing, such as an address, a file or a query. */
export interface Mark {
  key: string;
  value: unknown;
}

export function readMark(db: Database, name: string, key: string): unknown {
  const row = db.get<{ mark: string }>(sql`
    SELECT mark FROM collected_marks WHERE collector = ${name} AND key = ${key}`);
  return row && JSON.parse(row.mark);
}

export function saveMark(db: Database, name: string, { key, value }: Mark): void {
  db.run(sql`
    INSERT OR REPLACE INTO collected_marks VALUES (${name}, ${key}, ${JSON.stringify(value)})`);
}
