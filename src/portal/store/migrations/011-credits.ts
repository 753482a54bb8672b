import type { Database } from '../database.ts';

export function credits(db: Database): void {
  db.runScript(`
    CREATE TABLE credit_ledger (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      owner INTEGER NOT NULL,
      kind TEXT NOT NULL,
      amount INTEGER NOT NULL,
      ticket_id INTEGER,
      note TEXT,
      author TEXT NOT NULL,
      created_at TEXT NOT NULL
    );
    CREATE INDEX credits_by_client ON credit_ledger (owner, id, amount);
    CREATE INDEX credits_by_ticket ON credit_ledger (ticket_id) WHERE ticket_id IS NOT NULL;
  `);
}
