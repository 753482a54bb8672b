import type { Step } from '#renderer/ui/charts/months.ts';
import { DAY_MS } from '#shared/durations.ts';
import { bucketsOf, type Pages } from './tallies.ts';

const LONGEST_BY_DAY = 45;

/** The aggregation that `stepFor` reads: one more of the latest days than a daily chart holds. */
export function latestDaysAgg(date: string): string {
  return `${date}(by:day,limit:${LONGEST_BY_DAY + 1})`;
}

/** Records that lie within a few weeks would make one or two bars, so they are charted by day. */
export function stepFor(pages: Pages, date: string): Step {
  const times = bucketsOf(pages, date).map(({ name }) => Date.parse(name));
  return Math.max(...times) - Math.min(...times) < LONGEST_BY_DAY * DAY_MS ? 'day' : 'month';
}
