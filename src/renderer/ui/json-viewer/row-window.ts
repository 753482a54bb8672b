import { useLayoutEffect, useRef, useState, type UIEvent } from 'react';

export const ROW_HEIGHT = 20;
export const ROWS_IN_VIEW = 22;
/** Chromium cuts off anything taller than some 33 million device pixels. */
const TALLEST = 6_000_000;

export interface RowWindow {
  first: number;
  /** The height that the scroll bar stands for. */
  height: number;
  show: (place: number) => void;
  attach: (scroller: HTMLElement | null) => void;
  onScroll: (event: UIEvent) => void;
}

/**
 * Which rows are in view. Two million rows are taller than an element can be, so here, unlike in
 * our other lists, the scroll bar is a proportion and not a distance.
 */
export function useRowWindow(count: number): RowWindow {
  const [scroller, attach] = useState<HTMLElement | null>(null);
  const [wanted, setWanted] = useState(0);
  const settledTop = useRef(0);
  const height = Math.min(count * ROW_HEIGHT, TALLEST);
  const lastFirst = Math.max(0, count - ROWS_IN_VIEW);
  const pixelsPerRow =
    lastFirst === 0 ? ROW_HEIGHT : (height - ROWS_IN_VIEW * ROW_HEIGHT) / lastFirst;
  const first = Math.min(wanted, lastFirst);

  useLayoutEffect(() => {
    if (!scroller || Math.round(scroller.scrollTop / pixelsPerRow) === first) return;
    scroller.scrollTo({ top: first * pixelsPerRow });
    settledTop.current = scroller.scrollTop;
  }, [scroller, first, pixelsPerRow]);

  return {
    first,
    height,
    attach,
    show: (place) => setWanted(nearestFirst(first, place)),
    onScroll({ currentTarget: { scrollTop } }) {
      // Our own scrolling is rounded to a pixel, which may be several rows.
      if (scrollTop === settledTop.current) return;
      settledTop.current = scrollTop;
      setWanted(Math.round(scrollTop / pixelsPerRow));
    },
  };
}

/** A step scrolls by as little as it can. A jump lands in the middle, with context around it. */
function nearestFirst(first: number, place: number): number {
  const nearest = Math.min(place, Math.max(first, place - ROWS_IN_VIEW + 1));
  return Math.abs(nearest - first) <= 1 ? nearest : Math.max(0, place - ROWS_IN_VIEW / 2);
}
