import type { Database } from '../database.ts';

export function lookAlikes(db: Database): void {
  db.runScript(`
    CREATE TABLE look_alikes (
      owner INTEGER NOT NULL,
      host TEXT NOT NULL,
      brand TEXT NOT NULL,
      identity TEXT NOT NULL,
      domain TEXT NOT NULL,
      pattern TEXT NOT NULL,
      rank INTEGER NOT NULL,
      alert_id INTEGER,
      earlier_alert_id INTEGER,
      data TEXT NOT NULL,
      UNIQUE (owner, host, brand)
    );
    CREATE INDEX look_alikes_by_domain ON look_alikes (owner, brand, domain, alert_id);
    CREATE INDEX look_alikes_by_pattern ON look_alikes (owner, brand, pattern, alert_id);
    CREATE INDEX look_alikes_by_alert ON look_alikes (owner, alert_id, rank DESC, host);
    CREATE INDEX look_alikes_by_earlier_alert ON look_alikes (owner, earlier_alert_id, alert_id);

    CREATE TABLE host_checks (
      owner INTEGER NOT NULL,
      host TEXT NOT NULL,
      checked_at TEXT NOT NULL,
      data TEXT NOT NULL,
      UNIQUE (owner, host)
    );
  `);
}
