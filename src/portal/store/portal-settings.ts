import { portalSettingsSchema, type PortalSettings } from '#shared/api/account.ts';
import { logChange } from './change-log.ts';
import type { Database } from './database.ts';
import { COMMON } from './scope.ts';
import { readJsonSetting, saveJsonSetting } from './settings.ts';

export function readPortalSettings(db: Database): PortalSettings {
  return portalSettingsSchema.parse(readJsonSetting(db, 'portal') ?? {});
}

export function savePortalSettings(db: Database, settings: PortalSettings): void {
  saveJsonSetting(db, 'portal', settings);
  logChange(db, { owner: COMMON, collection: 'account' });
}
