import type { Database } from '../database.ts';

export function mentions(db: Database): void {
  db.runScript('');
}
