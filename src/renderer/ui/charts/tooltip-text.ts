import type { Mark } from './mark.ts';

const WORD_JOINER = '\u2060';

/** ECharts reads `{style|text}` as markup and has no escape, so an unseen character breaks it up. */
export function tooltipText({ label, count }: Pick<Mark, 'label' | 'count'>): string {
  return `${label.replaceAll('{', `{${WORD_JOINER}`)}: ${count.toLocaleString('en-GB')}`;
}
