import type { Database } from '../store/database.ts';
import { readTextSetting, saveTextSetting } from '../store/settings.ts';

/** Links never take their host from a request. It is stored so the command line can make them. */
export function saveSiteUrl(db: Database, url: string): void {
  saveTextSetting(db, 'site_url', url);
}

export function savedSiteUrl(db: Database): string | undefined {
  return readTextSetting(db, 'site_url');
}
