export const INTELLIGENCE_PATH = '/analytics/intelligence';

/** The page of a finished or raw report. */
export function reportPath({
  collection,
  id,
}: {
  collection: string;
  id: number | string;
}): string {
  return `${INTELLIGENCE_PATH}/${collection === 'raw_intel' ? 'raw' : 'finished'}/issue/${id}`;
}
