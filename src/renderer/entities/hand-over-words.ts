import { formatDuration } from '#renderer/ui/formats.ts';
import type { HandOver, HandOverAlerts } from '#shared/api/hand-over.ts';
import { PRIORITIES } from '#shared/priority.ts';
import { countOf } from '#shared/words.ts';

/** "12 alerts: 2 critical, 10 high". */
export function describeAlerts({ total, by_priority: counts }: HandOverAlerts): string {
  if (total === 0) return 'None';
  const present = PRIORITIES.toReversed().filter((priority) => counts[priority] > 0);
  const parts = present.map((priority) => countOf(counts[priority], priority, priority));
  return `${countOf(total, 'alert')}: ${parts.join(', ')}`;
}

export function describeResponse(response: HandOver['time_to_acknowledge']): string {
  const { count, median_seconds: median, p90_seconds: slow } = response;
  if (median === null || slow === null) return 'No alert was acknowledged';
  if (count === 1) return `${formatDuration(median)} (1 alert)`;
  return `Median ${formatDuration(median)}, 90% within ${formatDuration(slow)} (${countOf(count, 'alert')})`;
}
