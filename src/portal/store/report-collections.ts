import { REPORT_KINDS } from '#shared/report-kinds.ts';
import { trusted, type Sql } from './sql.ts';

const literals = REPORT_KINDS.map((kind) => `'${kind}'`);

/** The right side of an `IN`. Unlike `listOf`, it shows the query planner how short the list is. */
export const REPORT_COLLECTIONS: Sql = trusted(`(${literals.join(', ')})`);
