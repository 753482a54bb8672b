import { atom } from 'jotai';
import { DAY_MS, MINUTE_MS } from '#shared/durations.ts';

const UNITS = [
  { letters: 'y', length: 365 * DAY_MS },
  { letters: 'd', length: DAY_MS },
  { letters: 'h', length: 60 * MINUTE_MS },
  { letters: 'min', length: MINUTE_MS },
];

/** The time to the minute, so that ages keep up while the queue is left open. */
export const minuteAtom = atom(Date.now());
minuteAtom.onMount = (setMinute) => {
  setMinute(Date.now());
  const timer = setInterval(() => setMinute(Date.now()), MINUTE_MS);
  return () => clearInterval(timer);
};

/** "5 min", "3 h", "12 d" or "2 y". */
export function formatAge(iso: string, now: number): string {
  const age = now - Date.parse(iso);
  const unit = UNITS.find(({ length }) => age >= length);
  return unit ? `${Math.floor(age / unit.length)} ${unit.letters}` : 'now';
}
