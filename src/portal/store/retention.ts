import { retentionSchema, type Retention } from '#shared/api/retention.ts';
import { DAY_MS } from '#shared/durations.ts';
import { logChange } from './change-log.ts';
import type { Database } from './database.ts';
import { COMMON } from './scope.ts';
import { sql } from './sql.ts';


export function readRetention(db: Database): Retention {
  const row = db.get<{ value: string }>(sql`SELECT value FROM settings WHERE name = 'retention'`);
  return row ? retentionSchema.parse(JSON.parse(row.value)) : { signal_days: null };
}

export function saveRetention(db: Database, retention: Retention): void {
  db.run(sql`INSERT OR REPLACE INTO settings VALUES ('retention', ${JSON.stringify(retention)})`);
  db.run(sql`DELETE FROM settings WHERE name = 'swept_before'`);
  logChange(db, { owner: COMMON, collection: 'account' });
}

/** The time before which signals are not kept, if there is one. It moves once a day. */
export function keptSince(db: Database): string | undefined {
  const { signal_days: days } = readRetention(db);
  if (days === null) return undefined;
  return new Date((Math.floor(Date.now() / DAY_MS) - days) * DAY_MS).toISOString();
}

export function isSweepDue(db: Database): boolean {
  const cutOff = keptSince(db);
  if (cutOff === undefined) return false;
  return !db.get(sql`SELECT 1 FROM settings WHERE name = 'swept_before' AND value = ${cutOff}`);
}

export function noteSwept(db: Database, cutOff: string): void {
  db.run(sql`INSERT OR REPLACE INTO settings VALUES ('swept_before', ${cutOff})`);
}
