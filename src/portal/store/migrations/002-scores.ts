import type { Database } from '../database.ts';

export function scores(db: Database): void {
  db.runScript(`
    -- Each publisher's latest EPSS score for a CVE, whether or not the catalogue has that CVE.
    CREATE TABLE epss_scores (
      cve TEXT NOT NULL,
      owner INTEGER NOT NULL,
      publisher TEXT NOT NULL,
      scored_at INTEGER NOT NULL, -- Epoch milliseconds, or 0 if the list has no date.
      epss REAL NOT NULL,
      percentile REAL,
      cvss3 REAL,
      PRIMARY KEY (cve, owner, publisher)
    ) WITHOUT ROWID;
  `);
}
