import { DAY_MS, HOUR_MS, MINUTE_MS } from '../durations.ts';
import { fromWallClock, toWallClock, UTC } from '../time-zone.ts';

/** The span of time that a date names, in epoch milliseconds: `2026-01` is all of January. */
export interface Period {
  start: number;
  /** The first moment after the period. */
  end: number;
}

const FIXED_UNIT_MS: Record<string, number> = {
  s: 1000,
  m: MINUTE_MS,
  h: HOUR_MS,
  H: HOUR_MS,
  d: DAY_MS,
  w: 7 * DAY_MS,
};
/** The epoch was a Thursday, and weeks start on Monday. */
const FIRST_MONDAY_MS = 4 * DAY_MS;
const LAST_MOMENT_MS = Date.UTC(9999, 11, 31);

const EXPRESSION = /^(?:now|(.+?)\|\|)((?:[+-]\d{1,6}[yMwdhHms])*)(?:\/([yMwdhHms]))?$/;
const CALENDAR_DATE = /^\d{4}(-\d\d)?(-\d\d)?$/;
const MOMENT = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;

/** Reads an ISO date or time, or date maths such as `now-7d/d`. Days begin at `zone`'s midnight. */
export function periodOf(text: string, now: number, zone = UTC): Period | undefined {
  const period = EXPRESSION.test(text)
    ? calculatedPeriod(text, now, zone)
    : writtenPeriod(text, zone);
  return period && Math.abs(period.start) <= LAST_MOMENT_MS ? period : undefined;
}

function calculatedPeriod(text: string, now: number, zone: string): Period | undefined {
  const [, anchor, steps = '', rounding] = EXPRESSION.exec(text) ?? [];
  let time = anchor ? writtenPeriod(anchor, zone)?.start : now;
  if (time === undefined) return undefined;
  for (const [, amount, unit = ''] of steps.matchAll(/([+-]\d+)(\w)/g)) {
    // A day is a day on the clock, even when that is 23 hours. An hour is always an hour.
    const clock = 'hHms'.includes(unit) ? UTC : zone;
    time = fromWallClock(shift(toWallClock(time, clock), Number(amount), unit), clock);
  }
  if (!rounding) return { start: time, end: time + 1 };
  return periodAround(toWallClock(time, zone), rounding, zone);
}

function writtenPeriod(text: string, zone: string): Period | undefined {
  const [date, month, day] = CALENDAR_DATE.exec(text) ?? [];
  if (date) {
    const unit = day ? 'd' : month ? 'M' : 'y';
    return isRealDate(date) ? periodAround(Date.parse(date), unit, zone) : undefined;
  }
  const [moment, momentDate = '', offset] = MOMENT.exec(text) ?? [];
  if (!moment || !isRealDate(momentDate)) return undefined;
  const start = offset ? Date.parse(moment) : fromWallClock(Date.parse(`${moment}Z`), zone);
  return { start, end: start + 1 };
}

/** JavaScript would read 30 February as a day in March. */
export function isRealDate(isoDate: string): boolean {
  const time = Date.parse(isoDate);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(isoDate);
}

function periodAround(wallClock: number, unit: string, zone: string): Period {
  const start = startOf(wallClock, unit);
  return { start: fromWallClock(start, zone), end: fromWallClock(shift(start, 1, unit), zone) };
}

function startOf(time: number, unit: string): number {
  const size = FIXED_UNIT_MS[unit];
  if (size) {
    const origin = unit === 'w' ? FIRST_MONDAY_MS : 0;
    return Math.floor((time - origin) / size) * size + origin;
  }
  const date = new Date(startOf(time, 'd'));
  return date.setUTCMonth(unit === 'y' ? 0 : date.getUTCMonth(), 1);
}

function shift(time: number, amount: number, unit: string): number {
  const size = FIXED_UNIT_MS[unit];
  if (size) return time + amount * size;
  const date = new Date(time);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + (unit === 'y' ? 12 * amount : amount));
  // A month before 31 March is the last day of February.
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime();
}
