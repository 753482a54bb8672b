import type { StoreSummary } from '#shared/api/diagnostics.ts';
import type { Database } from './database.ts';
import { schemaVersion } from './migrations/migrate.ts';
import { sql, trusted } from './sql.ts';

/** Sizes and versions, and nothing that is stored. */
export function summariseStore(db: Database): StoreSummary {
  const tables = db.all<{ name: string }>(sql`
    SELECT name FROM pragma_table_list
    WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name`);
  const rowsIn = (table: string): number =>
    db.one<{ total: number }>(sql`SELECT count(*) AS total FROM ${trusted(`"${table}"`)}`).total;
  const file = db.one<Pick<StoreSummary, 'sqlite_version' | 'bytes'>>(sql`
    SELECT sqlite_version() AS sqlite_version, page_count * page_size AS bytes
    FROM pragma_page_count, pragma_page_size`);
  return {
    schema_version: schemaVersion(db),
    ...file,
    rows: Object.fromEntries(tables.map(({ name }) => [name, rowsIn(name)])),
  };
}
