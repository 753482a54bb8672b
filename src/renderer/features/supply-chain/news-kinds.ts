import type { IconName } from '@blueprintjs/core';
import type { NewsKind } from '#shared/api/suppliers.ts';

export interface KindWords {
  kind: NewsKind;
  title: string;
  icon: IconName;
  /** What fills it. */
  source: string;
}

export const NEWS_KINDS: KindWords[] = [
  {
    kind: 'claims',
    title: 'Leak-site claims',
    icon: 'lock',
    source: 'No stored ransomware claim has its name or one of its domains.',
  },
  {
    kind: 'breaches',
    title: 'Breaches',
    icon: 'unlock',
    source: 'No stored data breach has its name or one of its domains.',
  },
  {
    kind: 'mentions',
    title: 'Mentions',
    icon: 'comment',
    source: 'No stored article, forum post or chat message names it.',
  },
  {
    kind: 'vulnerabilities',
    title: 'Vulnerabilities',
    icon: 'shield',
    source:
      'No exploited, high or critical vulnerability is in its products. If they go by another name, edit the supplier to list them.',
  },
];
