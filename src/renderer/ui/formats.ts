import { timeZone } from '#renderer/api/time-zone.ts';
import { LIMITS } from '#shared/limits.ts';
import { isCalendarDay, offsetLabel, UTC, wallClockOf } from '#shared/time-zone.ts';

const BADGE_CAP = 99;

const DAY = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});
const CLOCK = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', timeZone: 'UTC' });

/** The day in the chosen zone. A source's calendar day is the same day in every zone. */
export function formatDay(iso: string): string {
  return DAY.format(new Date(wallClockOf(iso, timeZone())));
}

/** "31 Mar 2026, 23:30 UTC", or "1 Apr 2026, 01:30 +02:00" in local time. */
export function formatTime(iso: string): string {
  if (isCalendarDay(iso)) return formatDay(iso);
  const zone = timeZone();
  const label = zone === UTC ? UTC : offsetLabel(Date.parse(iso), zone);
  return `${formatDay(iso)}, ${CLOCK.format(new Date(wallClockOf(iso, zone)))} ${label}`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `${minutes} min`;
  return hours < 48 ? `${hours} h ${minutes % 60} min` : `${Math.round(hours / 24)} days`;
}

/** The name of the zone that filters and charts use, to label them with. */
export function zoneName(): string {
  return timeZone().replaceAll('_', ' ');
}

export function formatCount(count: number): string {
  const shown = Math.min(count, LIMITS.exactTotal).toLocaleString('en-GB');
  return count > LIMITS.exactTotal ? `+${shown}` : shown;
}

/** A count on a badge, where there is room for two digits. */
export function formatBadge(count: number): string {
  return count > BADGE_CAP ? `+${BADGE_CAP}` : String(count);
}

/** "false_positive" becomes "False positive". */
export function asLabel(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll('_', ' ');
}
