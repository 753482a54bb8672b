import type { Profile } from '#shared/api/profile.ts';
import { technologyMatcher, type Technology } from '#shared/technology-match.ts';
import { withRelatives } from './links.ts';
import { listedIn, type View } from './scope.ts';
import { listOf, sql } from './sql.ts';

export type Vocabulary = 'sectors' | 'countries' | 'technologies';

/** A sector, location or technology by its id, name, code or alias. */
export function findTerm(
  { db, principal }: View,
  vocabulary: Vocabulary,
  item: string | number,
): { id: number; name: string } | undefined {
  const isNamed = sql`r.name = ${item} OR r.external_id = ${item} OR EXISTS (
    SELECT 1 FROM json_each(r.data, '$.aliases') WHERE value = ${item} COLLATE NOCASE)`;
  return db.get(sql`
    SELECT id, name FROM records r
    WHERE ${listedIn(principal, vocabulary)} AND (r.id = ${item} OR ${isNamed})
    ORDER BY r.name = ${item} DESC, id LIMIT 1`);
}

/** Returns a function from what an analyst typed to the ids of the technologies that it covers. */
export function technologyFinder({ db, principal }: View): (typed: string) => number[] {
  const technologies = db.all<Technology & { id: number }>(sql`
    SELECT id, coalesce(data ->> 'vendor', name) AS vendor, data ->> 'product' AS product
    FROM records r WHERE ${listedIn(principal, 'technologies')}`);
  return (typed) => technologies.filter(technologyMatcher(typed)).map(({ id }) => id);
}

/**
 * Stores the ids that a profile covers, for relevancy to join to. A profile in Germany matches a
 * campaign against Europe, and a profile in Europe matches a victim in Germany.
 */
export function refreshProfileTargets(view: View, profile: Profile): void {
  const { db, principal } = view;
  const idsOf = (vocabulary: Vocabulary, names: string[]): number[] =>
    names.flatMap((name) => findTerm(view, vocabulary, name)?.id ?? []);
  const chosen = [
    ...idsOf('sectors', profile.industry_sectors),
    ...idsOf('countries', profile.locations),
  ];
  const start = sql`SELECT id FROM records WHERE id IN ${listOf(chosen)}`;
  const targets = [
    ...db.ids(withRelatives(start, 'descendants')),
    ...db.ids(withRelatives(start, 'ancestors')),
    ...(profile.technologies.length > 0
      ? profile.technologies.flatMap(technologyFinder(view))
      : []),
  ];

  db.run(sql`DELETE FROM profile_targets WHERE client_id = ${principal.clientId}`);
  db.run(sql`
    INSERT OR IGNORE INTO profile_targets
    SELECT ${principal.clientId}, value FROM json_each(${JSON.stringify(targets)})`);
}
