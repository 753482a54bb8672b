import { rawIntelligence } from '../../collections/reports.ts';
import { REPORT_COLLECTIONS } from '../report-collections.ts';
import { inScope, mayRead, type View } from '../scope.ts';
import { sql } from '../sql.ts';

const MOST_IOCS = 1000;

/** The indicators of the reports that name an entry: one a line, the latest reported first. */
export function reportedIocs({ db, principal }: View, id: number): string {
  if (!mayRead(principal, rawIntelligence)) return '';
  const rows = db.all<{ ioc: string }>(sql`
    SELECT indicator.value ->> 'value' AS ioc
    FROM records r CROSS JOIN json_each(r.data, '$.indicators') indicator
    WHERE r.id IN (SELECT from_id FROM links l WHERE l.to_id = ${id} AND ${inScope(principal, 'l')})
      AND +r.collection IN ${REPORT_COLLECTIONS} AND r.listed AND ${inScope(principal, 'r')}
    GROUP BY ioc ORDER BY max(r.published_at) DESC, ioc LIMIT ${MOST_IOCS}`);
  return rows.map(({ ioc }) => ioc).join('\n');
}
