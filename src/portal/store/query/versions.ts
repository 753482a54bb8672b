import type { SourceVersion } from '#shared/api/record.ts';
import { inScope, type View } from '../scope.ts';
import { sql } from '../sql.ts';

type VersionRow = Omit<SourceVersion, 'fields'> & { fields: string; original: string | null };

/** What each source says about a record, highest precedence first. */
export function versionsOf({ db, principal }: View, id: number): SourceVersion[] {
  const rows = db.all<VersionRow>(sql`
    SELECT record_id, source, source_key, source_date, fields, original FROM versions v
    WHERE record_id IN (SELECT id FROM records WHERE id = ${id} OR merged_into = ${id})
      AND ${inScope(principal, 'v')}
    ORDER BY precedence DESC, source_date DESC`);
  return rows.map((row) => ({
    ...row,
    fields: JSON.parse(row.fields),
    original: JSON.parse(row.original ?? 'null'),
  }));
}
