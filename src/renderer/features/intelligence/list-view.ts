import { useUrlState } from '#renderer/ui/url-state.ts';
import { UNREAD } from '#shared/api/record.ts';
import { allOf, asYouType, quoted } from '#shared/filter/write-filter.ts';
import { rangeOf } from '#shared/search/timeframes.ts';

export const ORDERS = [
  { value: 'newest', label: 'Newest first', sort: '-published_at' },
  { value: 'oldest', label: 'Oldest first', sort: 'published_at' },
  { value: 'relevancy', label: 'Most relevant', sort: '-relevancy,-published_at' },
  { value: 'updated', label: 'Last updated', sort: '-updated_at' },
  { value: 'name', label: 'By title', sort: 'name' },
];

/** The list's filters and order, as the portal takes them. */
export interface ListView {
  /** Every filter but "Unread". */
  narrowing: string;
  isUnreadOnly: boolean;
  filter: string;
  sort: string | undefined;
}

export function useListView(): ListView {
  const [text] = useUrlState('q');
  const [category] = useUrlState('category');
  const [timeframe] = useUrlState('timeframe');
  const [relevant] = useUrlState('relevant');
  const [unread] = useUrlState('unread');
  const [order] = useUrlState('sort');

  const range = rangeOf(timeframe);
  const narrowing = allOf(
    asYouType(text),
    category && `category:${quoted(category)}`,
    range && `published_at:${range}`,
    relevant === 'true' && 'relevant:true',
  );
  const isUnreadOnly = unread === 'true';
  return {
    narrowing,
    isUnreadOnly,
    filter: allOf(narrowing, isUnreadOnly && UNREAD),
    sort: ORDERS.find(({ value }) => value === order)?.sort,
  };
}
