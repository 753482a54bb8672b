import { useLayoutEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { ROW_HEIGHT } from './list-row.tsx';

/** So many rows are drawn beyond each edge. */
const OVERSCAN = 4;

/**
 * The indexes of the rows to draw. A general virtualiser lays out all 100,000 again whenever one
 * leaves, but these all have one height.
 */
export function useRowsInSight(list: RefObject<HTMLElement | null>, count: number): number[] {
  const [top, setTop] = useState(0);
  const [fitting, setFitting] = useState(0);

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const measure = (): void => {
      setTop(Math.floor(element.scrollTop / ROW_HEIGHT));
      setFitting(Math.ceil(element.clientHeight / ROW_HEIGHT) + 1);
    };
    // Otherwise the frame that follows a long jump would be blank.
    const follow = (): void => flushSync(measure);
    const sizes = new ResizeObserver(follow);
    measure();
    sizes.observe(element);
    element.addEventListener('scroll', follow, { passive: true });
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', follow);
    };
  }, [list]);

  const end = Math.min(top + fitting + OVERSCAN, count);
  const start = Math.max(0, Math.min(top, count - fitting) - OVERSCAN);
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}
