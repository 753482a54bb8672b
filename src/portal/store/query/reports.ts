import { rawIntelligence } from '../../collections/reports.ts';
import { REPORT_COLLECTIONS } from '../report-collections.ts';
import { inScope, mayRead, type Principal } from '../scope.ts';
import { sql, type Sql } from '../sql.ts';

/**
 * Joins each link to a record (`mention`) with the other links (`sibling`) of the same report.
 * Relevancy and Context both count what is reported together.
 */
export function reportedTogether(principal: Principal): Sql {
  return sql`
    links mention
    JOIN records report ON report.id = mention.from_id AND report.listed
      AND report.collection IN ${REPORT_COLLECTIONS}
      AND ${inScope(principal, 'report')} AND ${inScope(principal, 'mention')}
      AND ${mayRead(principal, rawIntelligence)}
    JOIN links sibling ON sibling.from_id = report.id AND ${inScope(principal, 'sibling')}`;
}
