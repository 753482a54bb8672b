import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { useEffect, type RefObject } from 'react';
import type { PagedList } from '#renderer/api/lists.ts';

/** Virtualises a paged list in a scrolling element, and fetches the pages that come into view. */
export function useVirtualRows<Row>(
  { total, showRows }: PagedList<Row>,
  scroller: RefObject<HTMLDivElement | null>,
  rowHeight: number,
): Virtualizer<HTMLDivElement, Element> {
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  const items = virtualizer.getVirtualItems();
  const first = items.at(0)?.index ?? 0;
  const last = items.at(-1)?.index ?? 0;
  useEffect(() => showRows(first, last), [showRows, first, last]);
  return virtualizer;
}
