import { MINUTE_MS } from './durations.ts';

export const UTC = 'UTC';

export const CALENDAR_DAY_ENDING = 'T00:00:00.000Z';

/** Every zone changes its offset on a quarter of an hour, so offsets are remembered by those. */
const SLOT_MS = 15 * MINUTE_MS;
const REMEMBERED_SLOTS = 50_000;

const zones = new Map<string, { format: Intl.DateTimeFormat; offsets: Map<number, number> }>();

export function isTimeZone(name: string): boolean {
  try {
    return Number.isFinite(offsetAt(0, name));
  } catch {
    return false;
  }
}

/**
 * A source that gives only a day is stored as midnight UTC. That is a calendar day, and stays the
 * same day in every zone.
 */
export function isCalendarDay(iso: string): boolean {
  return iso.endsWith(CALENDAR_DAY_ENDING);
}

/** How far a zone's clocks are ahead of UTC at some moment, in milliseconds. */
export function offsetAt(time: number, zone: string): number {
  if (zone === UTC || !Number.isFinite(new Date(time).getTime())) return 0;
  const known = zones.get(zone) ?? {
    format: new Intl.DateTimeFormat('en-GB', { timeZone: zone, timeZoneName: 'longOffset' }),
    offsets: new Map<number, number>(),
  };
  zones.set(zone, known);
  if (known.offsets.size > REMEMBERED_SLOTS) known.offsets.clear();

  const slot = Math.floor(time / SLOT_MS);
  const offset = known.offsets.get(slot) ?? offsetIn(known.format.format(time));
  known.offsets.set(slot, offset);
  return offset;
}

/** What a zone's clocks show at some moment, written as if that were UTC. */
export function toWallClock(time: number, zone: string): number {
  return time + offsetAt(time, zone);
}

export function fromWallClock(wallClock: number, zone: string): number {
  return wallClock - offsetAt(wallClock - offsetAt(wallClock, zone), zone);
}

/** A stored time as a zone's clocks show it. */
export function wallClockOf(iso: string, zone: string): string {
  if (isCalendarDay(iso)) return iso;
  return new Date(toWallClock(Date.parse(iso), zone)).toISOString();
}

/** "+02:00" */
export function offsetLabel(time: number, zone: string): string {
  const offset = offsetAt(time, zone);
  const clock = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return (offset < 0 ? '-' : '+') + clock;
}

function offsetIn(formatted: string): number {
  const [, sign, hours = '0', minutes = '0'] = /GMT([+−-])(\d\d):(\d\d)/.exec(formatted) ?? [];
  const size = (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
  return sign === '+' || size === 0 ? size : -size;
}
