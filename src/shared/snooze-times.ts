import { DAY_MS, HOUR_MS, MINUTE_MS } from './durations.ts';
import { fromWallClock, toWallClock } from './time-zone.ts';
import { countOf } from './words.ts';

const MORNING = '09:00';

const UNITS = { minute: MINUTE_MS, hour: HOUR_MS, day: DAY_MS, week: 7 * DAY_MS };

export interface SnoozeTime {
  title: string;
  time: number;
}

/** The usual ends of a snooze. Mornings are those of `zone`. */
export function usualSnoozeTimes(now: number, zone: string): SnoozeTime[] {
  const today = new Date(toWallClock(now, zone));
  const morningIn = (days: number): number => {
    const day = new Date(today.getTime() + days * DAY_MS).toISOString().slice(0, 10);
    return fromWallClock(Date.parse(`${day}T${MORNING}Z`), zone);
  };
  return [
    { title: '1 hour', time: now + HOUR_MS },
    { title: '4 hours', time: now + 4 * HOUR_MS },
    { title: 'Tomorrow morning', time: morningIn(1) },
    { title: 'Monday morning', time: morningIn((8 - today.getUTCDay()) % 7 || 7) },
    { title: '1 week', time: now + UNITS.week },
  ];
}

/** What "3", "90m", "2 days" or "2027-01-04 14:30" can mean. A time that has passed means nothing. */
export function typedSnoozeTimes(typed: string, now: number, zone: string): SnoozeTime[] {
  const text = typed.trim().toLowerCase();
  return [...lengthsIn(text, now), ...datesIn(text, zone)].filter(({ time }) => time > now);
}

function lengthsIn(text: string, now: number): SnoozeTime[] {
  const [, digits, letters = ''] = /^(\d{1,3})\s*([a-z]*)$/.exec(text) ?? [];
  if (!digits) return [];
  const count = Number(digits);
  return Object.entries(UNITS)
    .filter(([unit]) => (letters ? `${unit}s`.startsWith(letters) : unit !== 'minute'))
    .map(([unit, length]) => ({ title: countOf(count, unit), time: now + count * length }));
}

function datesIn(text: string, zone: string): SnoozeTime[] {
  const [, day, clock = MORNING] = /^(\d{4}-\d\d-\d\d)(?:[ t](\d\d:\d\d))?$/.exec(text) ?? [];
  const wallClock = Date.parse(`${day}T${clock}Z`);
  // 30 February would be read as a day in March.
  if (!day || !wallClock || !new Date(wallClock).toISOString().startsWith(day)) return [];
  return [{ title: `${day} ${clock}`, time: fromWallClock(wallClock, zone) }];
}
