import type { Database } from '../database.ts';

export function queue(db: Database): void {
  db.runScript('');
}
