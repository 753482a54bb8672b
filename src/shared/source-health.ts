import { needsAttention, type CollectorStatus } from './api/collectors.ts';
import { countOf } from './words.ts';

export const SOURCES_ROUTE = '/settings/sources';

/** How collection stands, in one line. */
export function describeSources(collectors: CollectorStatus[]): string {
  const on = collectors.filter(({ enabled }) => enabled);
  if (on.length === 0) return 'No source is on';
  const troubled = on.filter(needsAttention).length;
  const running = on.filter(({ task }) => task).length;
  const parts = [
    `${countOf(on.length, 'source')} on`,
    running > 0 && `${running} collecting`,
    troubled > 0 && countOf(troubled, 'needs attention', 'need attention'),
  ];
  return parts.filter(Boolean).join(', ');
}
