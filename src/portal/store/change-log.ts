import type { Changes } from '#shared/api/basics.ts';
import { LIMITS } from '#shared/limits.ts';
import { readableCollections } from '../collections/collections.ts';
import type { Database } from './database.ts';
import { COMMON, inScope, type View } from './scope.ts';
import { listOf, sql } from './sql.ts';

type Change = Changes['data'][number];

/** What else the log reports on, besides collections. */
const OTHER_SUBJECTS = [
  'profile',
  'tasks',
  'user_state',
  'saved_searches',
  'ips',
  'suppressions',
  'watch_rules',
  'saved_views',
  'credits',
  'collectors',
  'account',
];

/** Faster than any log grows, so a number taken from the clock has never been given out. */
const SEQUENCES_PER_MS = 100;

interface NewChange {
  owner: number;
  collection: string;
  /** Absent when the change is not to one record, such as a batch of signals. */
  id?: number;
  action?: Change['action'];
}

/** Call this in the transaction that makes the change. Returns the change's sequence number. */
export function logChange(db: Database, change: NewChange): number {
  const { owner, collection, id = null, action = 'saved' } = change;
  return db.one<{ sequence: number }>(sql`
    INSERT INTO changes (owner, collection, record_id, action, changed_at)
    VALUES (${owner}, ${collection}, ${id}, ${action}, ${new Date().toISOString()})
    RETURNING sequence`).sequence;
}

export function endOfLog(db: Database): number {
  return db.one<{ end: number }>(sql`SELECT coalesce(max(sequence), 0) AS "end" FROM changes`).end;
}

/**
 * For a restored workspace. The numbers after the backup's last one were given out once already, so
 * the log leaps over them, and however far it grows, a reader's old place stays missing from it.
 */
export function skipLostChanges(db: Database): void {
  const sequence = Math.max(endOfLog(db) + 1, Date.now() * SEQUENCES_PER_MS);
  db.run(sql`
    INSERT INTO changes (sequence, owner, collection, action, changed_at)
    VALUES (${sequence}, ${COMMON}, 'account', 'saved', ${new Date().toISOString()})`);
}

/** False for a place that a restore has undone. The log is never pruned. */
export function isInLog(db: Database, sequence: number): boolean {
  if (sequence === 0) return true;
  return db.get(sql`SELECT 1 FROM changes WHERE sequence = ${sequence}`) !== undefined;
}

export function readChanges({ db, principal }: View, since: number): Changes {
  const names = [...readableCollections(principal).map(({ name }) => name), ...OTHER_SUBJECTS];
  const visible = sql`${inScope(principal, 'c')} AND c.collection IN ${listOf(names)}`;
  return db.read(() => {
    const data = db.all<Change>(sql`
      SELECT sequence, collection, record_id AS id, action, changed_at FROM changes c
      WHERE sequence > ${since} AND ${visible} ORDER BY sequence LIMIT ${LIMITS.pageLength}`);
    const last = db.get<{ sequence: number }>(sql`
      SELECT sequence FROM changes c WHERE ${visible} ORDER BY sequence DESC LIMIT 1`);
    const latest = last?.sequence ?? 0;
    return { data, next: data.at(-1)?.sequence ?? latest, latest };
  });
}
