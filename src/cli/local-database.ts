import type { Database } from '#portal/store/database.ts';
import { openDatabase } from '#portal/store/open-database.ts';
import { unlockLocalDatabase, type CommonOptions } from './local-portal.ts';

/** For a command that writes to the store itself, and needs no portal. */
export async function withLocalDatabase<Result>(
  options: CommonOptions,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await openDatabase(await unlockLocalDatabase(options));
  try {
    return await work(db);
  } finally {
    db.close();
  }
}
