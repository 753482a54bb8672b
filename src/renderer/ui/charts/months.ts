const MONTH = new Intl.DateTimeFormat('en-GB', {
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

/** `2026-01` becomes "Jan 2026". The key is already in the chosen zone, so it is not shifted. */
export function formatMonth(month: string): string {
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
