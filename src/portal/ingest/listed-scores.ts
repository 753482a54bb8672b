import type { CvssScore } from '#shared/cvss.ts';
import { FIRST_EPSS } from '../formats/epss.ts';
import type { Database } from '../store/database.ts';
import { COMMON } from '../store/scope.ts';
import { sql } from '../store/sql.ts';

/** The third-party table copies its scores from NVD, without their vector or minor version. */
export const JOINED_SCORER = 'NVD, via KEV_EPSS';

export interface ListedScores {
  epss: number | null;
  epss_percentile: number | null;
  epss_date: string | null;
  scores: CvssScore[];
}

interface Row {
  scored_at: number;
  epss: number;
  percentile: number | null;
  cvss3: number | null;
}

/** What the imported score lists say of one CVE, as a vulnerability's fields. */
export function listedScores(db: Database, cve: string | null, owner: number): ListedScores {
  const rows = db.all<Row>(sql`
    SELECT scored_at, epss, percentile, cvss3 FROM epss_scores
    WHERE cve = ${cve} AND owner IN (${COMMON}, ${owner})
    ORDER BY scored_at DESC, publisher = ${FIRST_EPSS.key} DESC, owner`);
  const [newest] = rows;
  const score = rows.find(({ cvss3 }) => cvss3 !== null)?.cvss3;
  return {
    epss: newest?.epss ?? null,
    epss_percentile: newest?.percentile ?? null,
    epss_date: newest?.scored_at ? new Date(newest.scored_at).toISOString() : null,
    scores: score ? [{ version: '3', score, scorer: JOINED_SCORER, vector: null }] : [],
  };
}
