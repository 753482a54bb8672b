// Narrows a condition down with the roll-up and the indexes alone, without reading a signal.
import { DAY_MS } from '#shared/durations.ts';
import type { Database } from '../../database.ts';
import { textMatch } from '../../query/compile-condition.ts';
import type { Bound, FieldTest, SignalCondition } from '../../query/condition.ts';
import { sql } from '../../sql.ts';
import { foldAscii } from '../signal-versions.ts';
import { pairsWithCodes, periodOfBlock } from './block-short-cuts.ts';
import { BLOCK_LENGTH, NO_FACET, slotOf, type FacetValue } from './roll-up-block.ts';
import {
  isRolledKeyword,
  isRolledList,
  isRolledTime,
  LISTS_FACET,
  OWNER_FACET,
  type Span,
} from './roll-ups.ts';
import { SequenceSet } from './sequence-set.ts';
import { sequencesFrom, sequencesMatching, type Reach, type TimeRange } from './signal-table.ts';

/** The text index's parser overflows at about 30 brackets. Deeper parts are combined as sets. */
const DEEPEST_MATCH = 16;

export interface Area {
  db: Database;
  span: Span;
  /** What a set says of the signals outside it does not matter. */
  reach: Reach;
}

/** Whether a condition's candidates are just the signals that meet it. */
export function isExact(condition: SignalCondition): boolean {
  switch (condition.kind) {
    case 'link':
      return true;
    case 'field':
      return isExactTest(condition.test);
    case 'not':
      return isExact(condition.of);
    default:
      return condition.of.every(isExact);
  }
}

function isExactTest(test: FieldTest): boolean {
  if (test.kind === 'text') return test.field === null;
  if (isRolledTime(test.field)) return test.kind === 'range' || test.kind === 'exists';
  if (isRolledList(test.field)) return test.kind === 'exists';
  if (test.field.name === 'id') return test.kind === 'equals';
  return isRolledKeyword(test.field) && test.kind !== 'range';
}

/** A query of the text index for the candidates of a condition, if it seeks nothing but words. */
export function matchOf(condition: SignalCondition, depth = 0): string | undefined {
  switch (condition.kind) {
    case 'field':
      return condition.test.kind === 'text' ? textMatch(condition.test) : undefined;
    case 'and':
    case 'or': {
      if (depth === DEEPEST_MATCH) return undefined;
      const parts = condition.of.map((part) => matchOf(part, depth + 1));
      if (parts.length === 0 || parts.includes(undefined)) return undefined;
      return `(${parts.join(` ${condition.kind.toUpperCase()} `)})`;
    }
    default:
      return undefined;
  }
}

/** The signals that exist, and that belong to one of some owners. */
export function signalsOwnedBy(span: Span, owners: readonly FacetValue[]): SequenceSet {
  const owned = new SequenceSet(span);
  markFacet(span, OWNER_FACET, (owner) => owners.includes(owner), owned);
  return owned;
}

/** Holds every signal that meets a condition. It may also hold numbers that no signal has. */
export function candidatesOf(area: Area, condition: SignalCondition): SequenceSet {
  if (condition.kind === 'not') {
    const excluded = isExact(condition.of) ? candidatesOf(area, condition.of) : undefined;
    return (excluded ?? new SequenceSet(area.span)).invert();
  }
  if (condition.kind === 'and' && matchOf(condition) === undefined) {
    let found: SequenceSet | undefined;
    for (const part of condition.of) {
      const own = candidatesOf(area, part);
      found = found ? found.keepOnly(own) : own;
    }
    return found ?? new SequenceSet(area.span).invert();
  }
  const found = new SequenceSet(area.span);
  mark(area, condition, found);
  return found;
}

/** The choices of an OR, which may be a thousand, all mark one set. */
function mark(area: Area, condition: SignalCondition, into: SequenceSet): void {
  const match = matchOf(condition);
  if (match !== undefined) {
    into.add(sequencesMatching(area.db, match, area.reach));
  } else if (condition.kind === 'or') {
    for (const choice of condition.of) mark(area, choice, into);
  } else if (condition.kind === 'link') {
    const ids = new Set<FacetValue>(condition.test.ids);
    markFacet(area.span, condition.test.collection, (id) => ids.has(id), into);
  } else if (condition.kind === 'field') markTest(area, condition.test, into);
  else into.addAll(candidatesOf(area, condition));
}

function markTest({ db, span }: Area, test: FieldTest, into: SequenceSet): void {
  if (test.kind === 'text' || !isExactTest(test)) {
    into.bytes.fill(1);
    return;
  }
  const { field } = test;
  if (test.kind === 'range') markTimes(span, test, into);
  else if (isRolledTime(field)) into.bytes.fill(1);
  else if (isRolledList(field)) markFacet(span, LISTS_FACET, (name) => name === field.name, into);
  else if (isRolledKeyword(field)) markFacet(span, field.name, keywordTest(test), into);
  else if (test.kind === 'equals') {
    into.add(sequencesFrom(db, sql`SELECT sequence FROM signals WHERE id = ${test.value}`));
  }
}

function keywordTest(
  test: FieldTest & { kind: 'equals' | 'prefix' | 'exists' },
): (value: FacetValue) => boolean {
  if (test.kind === 'exists') return (value) => value !== '';
  const sought = foldAscii(String(test.value));
  if (test.kind === 'prefix') return (value) => foldAscii(String(value)).startsWith(sought);
  return (value) => foldAscii(String(value)) === sought;
}

function markFacet(
  { blocks }: Span,
  name: string,
  isSought: (value: FacetValue) => boolean,
  into: SequenceSet,
): void {
  for (const { first, facets } of blocks) {
    const facet = facets.get(name) ?? NO_FACET;
    // The last ends a run of sought values that reaches the end.
    const sought = [...facet.values.map(isSought), false];
    for (let start = sought.indexOf(true); start >= 0;) {
      const end = sought.indexOf(false, start);
      markPairs(pairsWithCodes(facet, start, end), into.part(first, BLOCK_LENGTH));
      start = sought.indexOf(true, end);
    }
  }
}

function markPairs(pairs: Uint32Array, marks: Uint8Array): void {
  const { length } = pairs;
  for (let at = 0; at < length; at++) marks[slotOf(pairs[at] ?? 0)] = 1;
}

/** A calendar day has no zone, so outside UTC it has a range of its own. */
export function timeRangesOf({
  from,
  to,
}: FieldTest & { kind: 'range' }): Record<'moments' | 'days', TimeRange> {
  const rangeBy = (limit: (bound: Bound) => string | number): TimeRange => ({
    first: from ? Date.parse(String(limit(from))) + Number(!from.isInclusive) : -Infinity,
    last: to ? Date.parse(String(limit(to))) - Number(!to.isInclusive) : Infinity,
  });
  return {
    moments: rangeBy(({ value }) => value),
    days: rangeBy(({ value, day }) => day ?? value),
  };
}

function markTimes({ blocks }: Span, test: FieldTest & { kind: 'range' }, into: SequenceSet): void {
  const { moments, days } = timeRangesOf(test);
  for (const block of blocks) {
    const { first, last } = periodOfBlock(block);
    const holdsAll = (range: TimeRange): boolean => range.first <= first && range.last >= last;
    const holdsNone = (range: TimeRange): boolean => range.first > last || range.last < first;
    if (holdsNone(moments) && holdsNone(days)) continue;
    const marks = into.part(block.first, BLOCK_LENGTH);
    if (holdsAll(moments) && holdsAll(days)) marks.fill(1);
    else markWithin(block.times, moments, days, marks);
  }
}

function markWithin(
  times: Float64Array,
  moments: TimeRange,
  days: TimeRange,
  marks: Uint8Array,
): void {
  const { first, last } = moments;
  const { first: firstDay, last: lastDay } = days;
  for (let slot = 0; slot < BLOCK_LENGTH; slot++) {
    const time = times[slot] ?? 0;
    const asMoment = time >= first && time <= last;
    const asDay = time >= firstDay && time <= lastDay;
    // Only near the ends does it matter which of the two a time is.
    if (asMoment === asDay || time % DAY_MS !== 0 ? asMoment : asDay) marks[slot] = 1;
  }
}
