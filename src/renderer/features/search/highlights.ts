import { useEffect, type RefObject } from 'react';
import { findMatches, type Sought } from '#shared/search/matches.ts';

/** Styled as `::highlight(search-match)`. */
const HIGHLIGHT_NAME = 'search-match';

/** Highlights the terms in all the text under an element. It changes no DOM, so it suits any card. */
export function useHighlights(element: RefObject<HTMLElement | null>, terms: Sought[]): void {
  useEffect(() => {
    const root = element.current;
    if (!root) return undefined;
    const paint = (): void => {
      CSS.highlights.set(HIGHLIGHT_NAME, new Highlight(...rangesUnder(root, terms)));
    };
    const observer = new MutationObserver(paint);
    observer.observe(root, { subtree: true, childList: true, characterData: true });
    paint();
    return () => {
      observer.disconnect();
      CSS.highlights.delete(HIGHLIGHT_NAME);
    };
  }, [element, terms]);
}

function rangesUnder(root: HTMLElement, terms: Sought[]): Range[] {
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { start, end } of findMatches(node.textContent ?? '', terms)) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      ranges.push(range);
    }
  }
  return ranges;
}
