import { z } from 'zod';
import { optionalText } from './api/basics.ts';

/** `3` is a version 3 score whose source does not say whether it is 3.0 or 3.1. */
export const CVSS_VERSIONS = ['2.0', '3', '3.0', '3.1', '4.0'] as const;
export type CvssVersion = (typeof CVSS_VERSIONS)[number];

export const baseScoreSchema = z.number().min(0).max(10);

export const cvssScoreSchema = z.object({
  version: z.enum(CVSS_VERSIONS),
  score: baseScoreSchema,
  scorer: z.string(),
  vector: optionalText,
});
export type CvssScore = z.infer<typeof cvssScoreSchema>;

/** The scorer of a `cvss3` that was typed in. */
export const ANALYST_SCORER = 'Analyst';

export const HEADLINE_RULE =
  "The score shown is an analyst's own, or else the highest CVSS 3 score, or else the highest " +
  'CVSS 4 score, or else the highest CVSS 2 score.';

/** Most records have a version 3 score, so showing that one keeps a list comparable. */
const MAJOR_VERSIONS_BY_PREFERENCE = ['3', '4', '2'];

/** Orders scores by `HEADLINE_RULE`, so that the first is the one to show. */
export function headlineFirst(scores: CvssScore[]): CvssScore[] {
  return scores.toSorted(
    (first, second) =>
      rankOf(first) - rankOf(second) ||
      second.score - first.score ||
      second.version.localeCompare(first.version) ||
      first.scorer.localeCompare(second.scorer),
  );
}

export function isVersion3({ version }: CvssScore): boolean {
  return version.startsWith('3');
}

function rankOf({ version, scorer }: CvssScore): number {
  return scorer === ANALYST_SCORER ? -1 : MAJOR_VERSIONS_BY_PREFERENCE.indexOf(version.charAt(0));
}
