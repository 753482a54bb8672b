import type { Database } from '../database.ts';

// Each is narrow, because an encrypted page must be decrypted before any of it can be counted.
// SQLite uses an expression from an index only where a query spells that expression the same way.
const INDEXES = `
  CREATE INDEX alerts_by_state ON records (
    status, data ->> '$.snoozed_until', owner, data ->> '$.category'
  ) WHERE collection = 'incidents' AND listed;

  CREATE INDEX alerts_by_group ON records (
    collection, (data ->> '$.group') COLLATE NOCASE, id, owner
  ) WHERE collection = 'incidents' AND listed;

  CREATE INDEX alerts_by_id ON records (collection, id, owner)
    WHERE collection = 'incidents' AND listed;
`;

export function alertIndexes(db: Database): void {
  db.runScript(INDEXES);
}
