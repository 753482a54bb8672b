import { listQuerySchema } from '#shared/api/basics.ts';
import type { Suggestion, SuggestionQuery } from '#shared/api/profile.ts';
import { allOf, quoted } from '#shared/filter/write-filter.ts';
import { foldText, unique } from '#shared/words.ts';
import { COLLECTIONS } from '../collections/collections.ts';
import { signals } from '../collections/signals.ts';
import { LEAK_SITE_CLAIMS } from '../ingest/victim-tallies.ts';
import { listRecords } from '../store/query/list-records.ts';
import { conditionOf, recordsWhere } from '../store/query/record-filter.ts';
import { technologyFinder, type Vocabulary } from '../store/profile-targets.ts';
import { inScope, mayRead } from '../store/scope.ts';
import { listSignals } from '../store/signals/list-signals.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { listOf, sql } from '../store/sql.ts';

const SHOWN = 20;
const CONSIDERED = 40;

/** Completes one field of a profile from the stored data, with the number of records behind each. */
export async function suggest(
  stores: Stores,
  { field, text }: SuggestionQuery,
): Promise<Suggestion[]> {
  const suggesters: Record<SuggestionQuery['field'], () => Suggestion[] | Promise<Suggestion[]>> = {
    names: () => victimValues(stores, 'title', text),
    domains: () => victimValues(stores, 'attributes.hostname', text),
    industry_sectors: () => claimedTerms(stores, 'sectors', 'industries', text),
    locations: () => claimedTerms(stores, 'countries', 'locations', text),
    technologies: () => technologies(stores, text),
  };
  const isExact = ({ value }: Suggestion): number => Number(foldText(value) === foldText(text));
  return (await suggesters[field]())
    .toSorted((first, second) => isExact(second) - isExact(first) || second.count - first.count)
    .slice(0, SHOWN);
}

async function victimValues(stores: Stores, field: string, text: string): Promise<Suggestion[]> {
  if (text.length < 3) return [];
  return claimCounts(stores, `${field}:${quoted(text)}*`, field);
}

async function claimCounts(stores: Stores, filter: string, field: string): Promise<Suggestion[]> {
  if (!mayRead(stores.principal, signals)) return [];
  const agg = `${field}(limit:${CONSIDERED})`;
  const query = listQuerySchema.parse({ filter: allOf(LEAK_SITE_CLAIMS, filter), agg, length: 0 });
  const { aggregations } = await listSignals(stores, query);
  return (aggregations[field] ?? []).map(({ name, count }) => ({ value: name, count }));
}

/** A parent's count includes its children's, as its match in a profile would. */
async function claimedTerms(
  stores: Stores,
  vocabulary: Vocabulary,
  relation: string,
  text: string,
): Promise<Suggestion[]> {
  const commonest = text ? [] : await claimCounts(stores, '', relation);
  const listed = namesMatching(stores, vocabulary, text ? `${quoted(text)}*` : 'NOT parents:*');
  const suggestions: Suggestion[] = [];
  for (const value of unique([...commonest.map((each) => each.value), ...listed])) {
    const [claims] = await claimCounts(stores, `${relation}:${quoted(value)}`, 'category');
    suggestions.push({ value, count: claims?.count ?? 0 });
  }
  return suggestions;
}

function technologies(stores: Stores, text: string): Suggestion[] {
  const { db, principal } = stores;
  const covered = technologyFinder(stores);
  const affects = sql`l.kind = 'affects' AND ${inScope(principal, 'l')}`;
  const withCount = (value: string): Suggestion => ({
    value,
    ...db.one<{ count: number }>(sql`
      SELECT count(DISTINCT from_id) AS count FROM links l
      WHERE to_id IN ${listOf(covered(value))} AND ${affects}`),
  });

  const filter = text ? `name:${quoted(text)}*` : 'NOT parents:*';
  const matches = conditionOf(principal, COLLECTIONS.technologies, filter);
  const mostAffected = db.all<{ name: string }>(sql`
    SELECT name FROM records r WHERE ${recordsWhere(principal, COLLECTIONS.technologies, matches)}
    ORDER BY (SELECT count(*) FROM links l WHERE to_id = r.id AND ${affects}) DESC, name
    LIMIT ${SHOWN}`);
  const names = mostAffected.map(({ name }) => name);
  const isListed = names.some((name) => foldText(name) === foldText(text));
  const typed = text && !isListed ? [withCount(text)].filter(({ count }) => count > 0) : [];
  return [...typed, ...names.map(withCount)];
}

function namesMatching(stores: Stores, vocabulary: Vocabulary, filter: string): string[] {
  const query = listQuerySchema.parse({ filter, length: CONSIDERED });
  return listRecords(stores, COLLECTIONS[vocabulary], query).data.map(({ name }) => String(name));
}
