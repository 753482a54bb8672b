import type { Database } from '../database.ts';

export function triage(db: Database): void {
  db.runScript('');
}
