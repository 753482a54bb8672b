import { sqliteCodeOf } from '#portal/store/connect.ts';
import { Database } from '#portal/store/database.ts';
import { sql } from '#portal/store/sql.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';

/** Opens a database as it is, with no migration, and closes it after the work. */
export async function withDatabase<Result>(
  access: DatabaseAccess,
  work: (db: Database) => Result | Promise<Result>,
): Promise<Result> {
  const db = new Database(access);
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

export function fitsKey(access: DatabaseAccess): boolean {
  try {
    new Database(access).close();
    return true;
  } catch (error) {
    if (sqliteCodeOf(error) === 'SQLITE_NOTADB') return false;
    throw error;
  }
}

export function isSound(db: Database): boolean {
  return db.one<{ quick_check: string }>(sql`PRAGMA quick_check(1)`).quick_check === 'ok';
}
