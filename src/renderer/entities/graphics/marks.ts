import type { Mark } from '#renderer/ui/charts/mark.ts';
import { asLabel, formatCount } from '#renderer/ui/formats.ts';
import type { Bucket } from '#shared/api/basics.ts';
import { defangText } from '#shared/defang.ts';
import { allOf, quoted } from '#shared/filter/write-filter.ts';
import { useEntityDrawer } from '../drawer-state.ts';
import { listHref } from '../list-links.ts';
import { chartBuckets, type ChartData } from './chart-data.ts';
import type { Dimension } from './chart-plans.ts';
import type { RecordSet } from './record-sets.ts';
import type { Tally } from './tallies.ts';
import { narrowed, type Question } from './use-summaries.ts';

/** A mark, with the question that selects its records. */
export type FilteredMark = Mark & { question: Question };

export function hrefOf({ records, filter, terms = [] }: Question, { mostIn }: Tally): string {
  if (records.routeWith) return records.routeWith(terms);
  const listing = records.listings[mostIn];
  if (!listing) return '';
  return listHref(listing.collection, listing.filter ? allOf(filter, listing.filter) : filter);
}

export function countInWords(count: number, { noun: [one, several] }: RecordSet): string {
  return `${formatCount(count)} ${count === 1 ? one : several}`;
}

function termOf({ field, to }: Dimension, { key }: Bucket): string {
  return to ? `${field}.id:${key}` : `${field}:${quoted(String(key))}`;
}

export function useMarks(chart: ChartData): FilteredMark[] {
  const drawer = useEntityDrawer();
  const { by } = chart.plan;
  if (!by) return [];
  return chartBuckets(chart).map((bucket) => {
    const question = narrowed(chart, termOf(by, bucket));
    const entry = by.to && { collection: by.to, id: Number(bucket.key) };
    return {
      key: String(bucket.key),
      label: defangText(entry ? bucket.name : fieldLabel(bucket.name)),
      count: bucket.count,
      question,
      href: hrefOf(question, bucket),
      subject: entry && { open: () => drawer.open(entry), prefetch: () => drawer.prefetch(entry) },
    };
  });
}

/** Keywords such as `high` get a capital. Names such as "macOS" are left as they are. */
export function fieldLabel(value: string): string {
  return value === value.toLowerCase() ? asLabel(value) : value;
}
