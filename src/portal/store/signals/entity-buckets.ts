import type { Bucket } from '#shared/api/basics.ts';
import { referencesById } from '../references.ts';
import type { View } from '../scope.ts';
import { sql } from '../sql.ts';

/** Turns a store's counts by id into the largest few, of entries that the caller can see. */
export function entityBuckets(view: View, counts: Bucket[], limit: number): Bucket[] {
  const ranked = [...bySurvivor(view, counts)].toSorted(([, one], [, other]) => other - one);
  const buckets: Bucket[] = [];
  // Looking up every entry would take longer than counting did.
  for (let done = 0; done < ranked.length; done += limit) {
    const next = new Map(ranked.slice(done, done + limit));
    const [largest = 0] = next.values();
    if (largest < (buckets[limit - 1]?.count ?? 0)) break;
    const references = referencesById(view, [...next.keys()]);
    for (const [id, count] of next) {
      const entry = references.get(id);
      if (entry) buckets.push({ key: id, name: entry.name, count });
    }
  }
  return buckets
    .toSorted((one, other) => other.count - one.count || one.name.localeCompare(other.name))
    .slice(0, limit);
}

/** A signal keeps the id that it was stored with, even after that entry is merged. */
function bySurvivor({ db }: View, counts: Bucket[]): Map<number, number> {
  const merges = db.all<{ id: number; survivor: number }>(sql`
    SELECT id, merged_into AS survivor FROM records WHERE merged_into IS NOT NULL`);
  const survivors = new Map(merges.map(({ id, survivor }) => [id, survivor]));
  const totals = new Map<number, number>();
  for (const { key, count } of counts) {
    const id = survivors.get(Number(key)) ?? Number(key);
    totals.set(id, count + (totals.get(id) ?? 0));
  }
  return totals;
}
