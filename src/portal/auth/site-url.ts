import type { Database } from '../store/database.ts';
import { sql } from '../store/sql.ts';

/** Links never take their host from a request. It is stored so the command line can make them. */
export function saveSiteUrl(db: Database, url: string): void {
  db.run(sql`INSERT OR REPLACE INTO settings VALUES ('site_url', ${url})`);
}

export function savedSiteUrl(db: Database): string | undefined {
  return db.get<{ value: string }>(sql`SELECT value FROM settings WHERE name = 'site_url'`)?.value;
}
