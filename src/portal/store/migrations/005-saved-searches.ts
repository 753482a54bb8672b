import type { Database } from '../database.ts';

export function savedSearches(db: Database): void {
  db.runScript('');
}
