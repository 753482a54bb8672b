import { LIMITS } from '#shared/limits.ts';

const DAY = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});
const CLOCK = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', timeZone: 'UTC' });

export function formatDay(iso: string): string {
  return DAY.format(new Date(iso));
}

export function formatTime(iso: string): string {
  return `${formatDay(iso)}, ${CLOCK.format(new Date(iso))} UTC`;
}

export function formatCount(count: number): string {
  const shown = Math.min(count, LIMITS.exactTotal).toLocaleString('en-GB');
  return count > LIMITS.exactTotal ? `+${shown}` : shown;
}

/** "false_positive" becomes "False positive". */
export function asLabel(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll('_', ' ');
}
