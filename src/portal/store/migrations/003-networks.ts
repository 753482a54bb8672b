import type { Database } from '../database.ts';

export function networks(db: Database): void {
  db.runScript('');
}
