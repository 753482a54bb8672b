import { z } from 'zod';
import { DAY_MS } from '#shared/durations.ts';
import { isRealDate } from '#shared/filter/date-maths.ts';
import { FileError } from '../format.ts';

export type DayOrder = 'day-first' | 'month-first';
type Day = [year: string, month: string, day: string];

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
// prettier-ignore
const ZONE_HOURS: Record<string, number> = {
  Z: 0, UT: 0, UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3, MSK: 3,
  JST: 9, KST: 9, AEST: 10, AEDT: 11,
  EST: -5, EDT: -4, CST: -6, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7,
};

/** What programs write, on a day that is in every year. It needs no further checking. */
const PLAIN_ISO =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{3})?Z$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const TIME =
  /(?:T|,?\s+(?:at\s+)?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*([ap]m\b)?\s*(.*)$/i;
const OFFSET = /^(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const MAY_END_IN_YEAR = /^\D*\d\d?[-/.]\d/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th)?[-\s.]+([a-z]{3,9})[-\s.,]+(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})[-\s.]+(\d\d?)(?:st|nd|rd|th)?[-\s,]+(\d{4}|\d\d)$/i;

/** Reads a date or time in its common spellings, as ISO 8601. A time with no zone is UTC. */
export function readDate(text: string, order?: DayOrder): string | undefined {
  if (text.length > 64) return undefined;
  if (PLAIN_ISO.test(text)) return text.length === 24 ? text : `${text.slice(0, -1)}.000Z`;
  const written = text.trim().replace(WEEKDAY, '');
  const time = TIME.exec(written);
  const [year, month, day] = readDay(written.slice(0, time?.index), order) ?? [];
  if (!year || !month || !day) return undefined;

  const isoDay = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const sinceMidnight = time ? readTime(time) : 0;
  if (!isRealDate(isoDay) || sinceMidnight === undefined) return undefined;
  const iso = new Date(Date.parse(isoDay) + sinceMidnight).toISOString();
  return /^\d/.test(iso) ? iso : undefined;
}

/** A spreadsheet counts days from the end of 1899, and a script seconds from 1970. */
export function countedDate(text = ''): string | undefined {
  if (/^1\d{9}$/.test(text)) return new Date(Number(text) * 1000).toISOString();
  if (!/^[345]\d{4}(?:\.\d+)?$/.test(text)) return undefined;
  return new Date(SPREADSHEET_EPOCH + Number(text) * DAY_MS).toISOString();
}

/** A schema for a date field, which yields ISO 8601. */
export function dateSchema(order?: DayOrder): z.ZodType<string> {
  return z.string().transform((text, context) => {
    const date = readDate(text, order);
    if (!date) context.addIssue(`"${text.slice(0, 64)}" is not a date`);
    return date ?? z.NEVER;
  });
}

export class AmbiguousDate extends FileError {}

/**
 * Settles whether a file's 03/04/2025 is in March or April, from its other dates. If they do not
 * settle it, the file is refused: a guess would move records by months without a word. A file that
 * is read in parts gathers the `orders` that all of them show.
 */
export function dayOrderOf(
  dates: (string | undefined)[],
  orders = new Set<DayOrder>(),
): DayOrder | undefined {
  const numeric = dates
    .filter((date) => date !== undefined)
    .filter((date) => MAY_END_IN_YEAR.test(date));
  for (const date of numeric) {
    const written = date.trim().replace(WEEKDAY, '');
    const [day = ''] = written.split(/[\sT,]/, 1);
    const order = evidentOrder(day);
    if (order) orders.add(order);
  }
  const doubtful = numeric.find((date) => !readDate(date) && readDate(date, 'day-first'));
  if (!doubtful) return undefined;
  if (orders.size === 1) return [...orders][0];
  throw new AmbiguousDate(
    `has an ambiguous date: "${doubtful}" could be day first or month first. ` +
      'Write its dates as YYYY-MM-DD',
  );
}

function evidentOrder(day: string): DayOrder | undefined {
  const [, first, separator, second] = YEAR_LAST.exec(day) ?? [];
  if (Number(first) > 12) return 'day-first';
  if (Number(second) > 12) return 'month-first';
  // Nobody who writes the month first separates it with dots.
  return separator === '.' ? 'day-first' : undefined;
}

function readDay(text: string, order: DayOrder | undefined): Partial<Day> | undefined {
  const yearFirst = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean);
  if (yearFirst) return [yearFirst[0], yearFirst[1], yearFirst[2]];

  const [, first, , second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    const settled = evidentOrder(text) ?? (Number(first) === Number(second) ? 'day-first' : order);
    if (!settled) return undefined;
    return settled === 'day-first' ? [year, second, first] : [year, first, second];
  }

  const dayFirst = DAY_THEN_NAME.exec(text);
  if (dayFirst) return [dayFirst[3], monthNumber(dayFirst[2]), dayFirst[1]];
  const nameFirst = NAME_THEN_DAY.exec(text);
  return nameFirst ? [nameFirst[3], monthNumber(nameFirst[1]), nameFirst[2]] : undefined;
}

function monthNumber(name = ''): string | undefined {
  const index = MONTHS.indexOf(name.slice(0, 3).toLowerCase());
  return index < 0 ? undefined : String(index + 1);
}

function readTime(match: RegExpExecArray): number | undefined {
  const [, hourText, minutes, seconds = '0', fraction = '', half, zone = ''] = match;
  const clockHour = Number(hourText);
  const hour = half ? (clockHour % 12) + (/p/i.test(half) ? 12 : 0) : clockHour;
  const offset = offsetMinutes(zone.replace(/\s*\(.*\)$/, ''));
  if (offset === undefined || hour > 23 || Number(minutes) > 59 || Number(seconds) > 60) {
    return undefined;
  }
  const milliseconds = Number(fraction.slice(0, 3).padEnd(3, '0'));
  return ((hour * 60 + Number(minutes) - offset) * 60 + Number(seconds)) * 1000 + milliseconds;
}

function offsetMinutes(zone: string): number | undefined {
  const [, sign, hours, minutes = '0'] = OFFSET.exec(zone) ?? [];
  if (sign) return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
  const named = ZONE_HOURS[zone.toUpperCase() || 'UTC'];
  return named === undefined ? undefined : named * 60;
}
