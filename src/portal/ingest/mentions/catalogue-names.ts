import { LEAK_SITE } from '../../formats/leak-sites.ts';
import { inScope, type View } from '../../store/scope.ts';
import { listOf, sql } from '../../store/sql.ts';
import { NAMED_COLLECTIONS, type NamedEntry } from './name-index.ts';
import { adjectivesOf } from './nationalities.ts';

interface NameRow extends Omit<NamedEntry, 'aliases' | 'isLive'> {
  aliases: string;
  status: string;
}

/** Differs whenever a named entry was saved, merged or removed. It reads only an index. */
export function catalogueStamp({ db, principal }: View): string {
  const { count, latest } = db.one<{ count: number; latest: number }>(sql`
    SELECT count(*) AS count, max(sequence) AS latest FROM records r
    WHERE r.collection IN ${listOf(NAMED_COLLECTIONS)} AND r.listed AND ${inScope(principal, 'r')}`);
  return `${count}/${latest}`;
}

/** The entries that one owner's texts can name: its own, and the common ones. */
export function namedEntries({ db, principal }: View): NamedEntry[] {
  const rows = db.all<NameRow>(sql`
    SELECT id, collection, name, external_id AS externalId, status, data -> 'aliases' AS aliases
    FROM records r
    WHERE r.collection IN ${listOf(NAMED_COLLECTIONS)} AND r.listed AND ${inScope(principal, 'r')}
    ORDER BY id`);
  const leakSiteIds = new Set(
    db.ids(sql`
      SELECT coalesce(merged_into, id) AS id FROM records r
      WHERE collection = 'threat_actors' AND identity LIKE ${`${LEAK_SITE}%`}
        AND ${inScope(principal, 'r')}`),
  );
  return rows.map(({ aliases, status, ...entry }) => {
    const names: string[] = JSON.parse(aliases);
    if (entry.collection === 'countries') names.push(...adjectivesOf(entry));
    return {
      ...entry,
      aliases: names,
      isLive: status === 'live',
      keepsLeakSite: leakSiteIds.has(entry.id),
    };
  });
}
