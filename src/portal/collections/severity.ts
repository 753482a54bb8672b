import { textList } from '#shared/api/basics.ts';
import { vulnerabilityFields } from '#shared/api/catalogue.ts';
import { ANALYST_SCORER, headlineFirst, isVersion3, type CvssScore } from '#shared/cvss.ts';
import { vulnerabilityPriority } from '#shared/priority.ts';

const statedSchema = vulnerabilityFields
  .pick({ scores: true, cvss3: true, priority: true, known_exploited: true, ransomware_use: true })
  .extend({ edited_fields: textList });

/** Picks a vulnerability's headline score from all that were stated, and its priority from that. */
export function completeSeverity(fields: Record<string, unknown>): Record<string, unknown> {
  const stated = statedSchema.parse(fields);
  const isEdited = (name: string): boolean => stated.edited_fields.includes(name);

  const all = [...stated.scores];
  if (stated.cvss3 !== null && (isEdited('cvss3') || !all.some(isVersion3))) {
    const scorer = isEdited('cvss3') ? ANALYST_SCORER : 'Not stated';
    all.push({ version: '3', score: stated.cvss3, scorer, vector: null });
  }
  const scores = headlineFirst(withoutRepeats(all));
  const [shown] = scores;
  const headline = { cvss: shown?.score, cvss_version: shown?.version, cvss_scorer: shown?.scorer };
  const chosenPriority = isEdited('priority') ? stated.priority : null;
  return {
    ...headline,
    scores,
    cvss3: scores.find(isVersion3)?.score,
    priority: chosenPriority ?? vulnerabilityPriority({ ...stated, ...headline }),
  };
}

/** NVD passes on the scores in the CVE record. */
function withoutRepeats(scores: CvssScore[]): CvssScore[] {
  const copies = Map.groupBy(scores, ({ version, score, scorer }) =>
    [version, score, scorer.toLowerCase()].join(' '),
  );
  return [...copies.values()].flatMap((same) => same.slice(0, 1));
}
