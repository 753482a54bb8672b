import { DAY_MS } from '#shared/durations.ts';

const MONTH = new Intl.DateTimeFormat('en-GB', {
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** `2026-01` becomes "Jan 2026". The key is already in the chosen zone, so it is not shifted. */
function formatMonth(month: string): string {
  return MONTH.format(new Date(month));
}

/** Every month from the earliest given to the latest, so that a quiet month shows as a gap. */
export function monthsSpanning(months: string[]): string[] {
  const sorted = months.toSorted();
  const [first, last] = [sorted.at(0), sorted.at(-1)];
  if (!first || !last) return [];
  const start = monthNumber(first);
  return Array.from({ length: monthNumber(last) - start + 1 }, (_, offset) =>
    monthKey(start + offset),
  );
}

function monthNumber(month: string): number {
  return Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1;
}

function monthKey(number: number): string {
  const year = String(Math.floor(number / 12)).padStart(4, '0');
  return `${year}-${String((number % 12) + 1).padStart(2, '0')}`;
}

function daysSpanning(days: string[]): string[] {
  const times = days.map((day) => Date.parse(day));
  const first = Math.min(...times);
  const length = days.length > 0 ? (Math.max(...times) - first) / DAY_MS + 1 : 0;
  return Array.from({ length }, (_, at) =>
    new Date(first + at * DAY_MS).toISOString().slice(0, 10),
  );
}

/** What one bar of a timeline can cover. A day is keyed as `2026-01-31`. */
export const STEPS = {
  month: { heading: 'Month', format: formatMonth, spanning: monthsSpanning },
  day: {
    heading: 'Day',
    format: (day: string) => DAY.format(new Date(day)),
    spanning: daysSpanning,
  },
};
export type Step = keyof typeof STEPS;
