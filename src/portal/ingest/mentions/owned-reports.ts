import type { Database } from '../../store/database.ts';
import { REPORT_COLLECTIONS } from '../../store/report-collections.ts';
import { sql, type Sql } from '../../store/sql.ts';

/** True for the rows of `records r` that are one owner's reports. */
export function reportsOf(owner: number): Sql {
  return sql`r.collection IN ${REPORT_COLLECTIONS} AND r.listed AND r.owner = ${owner}`;
}

export function latestReportSequence(db: Database, owner: number): number {
  return db.one<{ latest: number }>(sql`
    SELECT coalesce(max(sequence), 0) AS latest FROM records r WHERE ${reportsOf(owner)}`).latest;
}
