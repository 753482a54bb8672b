import { portalSettingsSchema, type PortalSettings } from '#shared/api/account.ts';
import { logChange } from './change-log.ts';
import type { Database } from './database.ts';
import { COMMON } from './scope.ts';
import { sql } from './sql.ts';

export function readPortalSettings(db: Database): PortalSettings {
  const row = db.get<{ value: string }>(sql`SELECT value FROM settings WHERE name = 'portal'`);
  return portalSettingsSchema.parse(JSON.parse(row?.value ?? '{}'));
}

export function savePortalSettings(db: Database, settings: PortalSettings): void {
  db.run(sql`INSERT OR REPLACE INTO settings VALUES ('portal', ${JSON.stringify(settings)})`);
  logChange(db, { owner: COMMON, collection: 'account' });
}
