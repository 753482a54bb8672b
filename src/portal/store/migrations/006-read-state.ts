import type { Database } from '../database.ts';

export function readState(db: Database): void {
  db.runScript('');
}
