// Which parts of a condition the text index answers.
import type { SignalCondition } from '../../query/condition.ts';
import { secondOf } from '../signal-versions.ts';
import { matchOf, timeRangesOf } from './candidates.ts';
import { labelMatchOf } from './labels.ts';
import { isRolledTime } from './roll-ups.ts';
import type { Reach, TimeRange } from './signal-table.ts';

export interface TextPlan {
  /** Undefined if no word is sought, since the roll-up is then quicker than labels. */
  match: string | undefined;
  reach: Reach;
  /** What is left to the roll-up. */
  rest: SignalCondition[];
}

/** `parts` must all hold. */
export function planText(parts: SignalCondition[], within: Reach): TextPlan {
  const reach = withinPeriods(within, parts);
  const ofWords = parts.map((part) => matchOf(part));
  if (ofWords.every((match) => match === undefined))
    return { match: undefined, reach, rest: parts };

  const matches = parts.map((part, at) => ofWords[at] ?? labelMatchOf(part));
  const unmatched = parts.filter((_, at) => matches[at] === undefined);
  return {
    match: matches.filter((match) => match !== undefined).join(' AND '),
    reach,
    // A reach that lists its few signals is not cut at the period's ends.
    rest: reach.few ? unmatched : unmatched.filter((part) => !isWholeSeconds(part)),
  };
}

function periodsOf(part: SignalCondition): TimeRange[] {
  if (part.kind !== 'field' || part.test.kind !== 'range') return [];
  return isRolledTime(part.test.field) ? Object.values(timeRangesOf(part.test)) : [];
}

/** Leaves out the times at which no match can lie. */
function withinPeriods({ first, last, few }: Reach, parts: SignalCondition[]): Reach {
  for (const periods of parts.map(periodsOf).filter(({ length }) => length > 0)) {
    first = Math.max(first, Math.min(...periods.map((period) => period.first)));
    last = Math.min(last, Math.max(...periods.map((period) => period.last)));
  }
  return { first, last, few };
}

/** Whether a part asks for a period, and the index's reach holds just the signals in it. */
function isWholeSeconds(part: SignalCondition): boolean {
  const [moments, days] = periodsOf(part);
  if (!moments || moments.first !== days?.first || moments.last !== days.last) return false;
  return isBetweenSeconds(moments.first) && isBetweenSeconds(moments.last + 1);
}

/** The index puts all that is before 1970 in its first second, and the far future in its last. */
function isBetweenSeconds(time: number): boolean {
  return Math.abs(time) === Infinity || (time > 0 && secondOf(time) * 1000 === time);
}
