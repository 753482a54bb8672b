import type { Database } from '../database.ts';

export function accounts(db: Database): void {
  db.runScript('');
}
