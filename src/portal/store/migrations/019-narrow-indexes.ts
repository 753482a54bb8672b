import type { Database } from '../database.ts';

// Each holds all that one of the dashboard's questions reads. `query/narrow-indexes.ts` chooses them.
const FOR_THE_DASHBOARD = `
  CREATE INDEX alerts_by_assignee ON records (
    collection, (data ->> '$.client_state[0].assignee') COLLATE NOCASE,
    owner, status, data ->> '$.snoozed_until', priority_rank, published_at
  ) WHERE collection = 'incidents' AND listed AND data ->> '$.client_state[0].assignee' IS NOT NULL;

  CREATE INDEX alerts_by_snooze ON records (collection, data ->> '$.snoozed_until', owner, status)
    WHERE collection = 'incidents' AND listed AND data ->> '$.snoozed_until' IS NOT NULL;

  CREATE INDEX alerts_by_change ON records (collection, updated_at, data ->> '$.created_at', owner)
    WHERE collection = 'incidents' AND listed;
`;

// The other indexes of a collection leave out merged entries, so asking for those read every alert.
const FOR_MERGED_ENTRIES = `
  CREATE INDEX entries_by_collection ON records (collection)
    WHERE collection = 'threat_actors' OR collection = 'malware_kits' OR collection = 'sources';
`;

export function narrowIndexes(db: Database): void {
  db.runScript(FOR_THE_DASHBOARD + FOR_MERGED_ENTRIES);
}
