import type { Database } from '../database.ts';

export function requests(db: Database): void {
  db.runScript('');
}
