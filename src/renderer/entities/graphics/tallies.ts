import type { Bucket, Page } from '#shared/api/basics.ts';

/** A count over several listings. */
export interface Tally {
  count: number;
  /** The position of the listing that holds most of it, which is where its link leads. */
  mostIn: number;
}

export type TalliedBucket = Bucket & Tally;

/** A listing whose request failed has no page. */
export type Pages = (Page<unknown> | undefined)[];

function tallyOf(counts: number[]): Tally {
  const count = counts.reduce((sum, each) => sum + each, 0);
  return { count, mostIn: counts.indexOf(Math.max(...counts)) };
}

export function totalOf(pages: Pages): Tally {
  return tallyOf(pages.map((page) => page?.total ?? 0));
}

/** Adds up one aggregation of several listings, largest first. */
export function bucketsOf(pages: Pages, name: string): TalliedBucket[] {
  const lists = pages.map(
    (page) => new Map(page?.aggregations[name]?.map((bucket) => [bucket.key, bucket])),
  );
  return [...new Map(lists.flatMap((list) => [...list])).values()]
    .map((bucket) => ({
      ...bucket,
      ...tallyOf(lists.map((list) => list.get(bucket.key)?.count ?? 0)),
    }))
    .toSorted((one, other) => other.count - one.count || one.name.localeCompare(other.name));
}

/** The aggregation that `newestDay` reads. */
export function newestDayAgg(date: string): string {
  return `${date}(by:day,limit:1)`;
}

export function newestDay(pages: Pages, date: string): string | undefined {
  const days = bucketsOf(pages, date).map(({ name }) => name);
  return days.toSorted().at(-1);
}
