import { isRealDate } from '../filter/date-maths.ts';

export const TIMEFRAME_PRESETS = [
  { value: 'today', label: 'Today', range: '[now/d TO now/d]' },
  { value: 'yesterday', label: 'Yesterday', range: '[now-1d/d TO now-1d/d]' },
  { value: 'last7d', label: 'Last 7 days', range: '[now-7d TO now]' },
  { value: 'last30d', label: 'Last 30 days', range: '[now-30d TO now]' },
  { value: 'now', label: 'Until now', range: '[* TO now]' },
  { value: 'next7d', label: 'Next 7 days', range: '[now TO now+7d]' },
  { value: 'next30d', label: 'Next 30 days', range: '[now TO now+30d]' },
  { value: 'past15d-future15d', label: 'Past and next 15 days', range: '[now-15d TO now+15d]' },
];

/** The first and last day of a timeframe. An open end is empty. */
export interface Days {
  from: string;
  to: string;
}

const DAYS = /^(\d{4}-\d\d-\d\d)?\.\.(\d{4}-\d\d-\d\d)?$/;

/** Reads `2026-01-01..2026-01-31`, of which either end may be left out. */
export function daysOf(timeframe: string): Days | undefined {
  const [, from = '', to = ''] = DAYS.exec(timeframe) ?? [];
  const ends = [from, to].filter(Boolean);
  const isInOrder = !to || from <= to;
  return ends.length > 0 && ends.every(isRealDate) && isInOrder ? { from, to } : undefined;
}

export function timeframeOf({ from, to }: Days): string {
  return `${from}..${to}`;
}

/** A timeframe in the filter language, or nothing if the text is not one. */
export function rangeOf(timeframe: string): string | undefined {
  const days = daysOf(timeframe);
  if (days) return `[${days.from || '*'} TO ${days.to || '*'}]`;
  return TIMEFRAME_PRESETS.find(({ value }) => value === timeframe)?.range;
}
