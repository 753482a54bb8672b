import type { Database } from '../database.ts';

export function scores(db: Database): void {
  db.runScript('');
}
