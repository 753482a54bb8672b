import type { Database } from '../database.ts';

export function changeAuthors(db: Database): void {
  db.runScript(`
    -- Both are null for the portal's own work, such as an import or detection.
    ALTER TABLE changes ADD COLUMN user_id INTEGER;
    ALTER TABLE changes ADD COLUMN author TEXT;
    CREATE INDEX changes_by_people ON changes (record_id, sequence) WHERE user_id IS NOT NULL;
  `);
}
