import { ApiError } from '#shared/api-error.ts';
import { periodOf } from '#shared/filter/date-maths.ts';
import type { FilterRange, FilterTerm, RangeEnd } from '#shared/filter/filter-tree.ts';
import { PRIORITIES } from '#shared/priority.ts';
import { toWallClock, UTC } from '#shared/time-zone.ts';
import type { Field } from '../../collections/fields.ts';
import type { Bound, FieldTest } from './condition.ts';

export function termTest(field: Field, { text, isPrefix }: FilterTerm, zone = UTC): FieldTest {
  switch (field.type) {
    case 'text':
      return { kind: 'text', field, text, isPrefix };
    case 'keyword':
      return { kind: isPrefix ? 'prefix' : 'equals', field, value: text };
    case 'boolean':
      return { kind: 'equals', field, value: Number(booleanOf(field.name, text)) };
    default: {
      // A date stands for all of its day, month or year.
      const end = { text, isInclusive: true };
      if (field.type === 'date') return rangeTest(field, { from: end, to: end }, zone);
      return { kind: 'equals', field, value: numberOf(field.name, text) };
    }
  }
}

export function rangeTest(
  field: Field,
  { from, to }: Pick<FilterRange, 'from' | 'to'>,
  zone = UTC,
): FieldTest {
  return {
    kind: 'range',
    field,
    from: from ? boundOf(field, from, 'from', zone) : undefined,
    to: to ? boundOf(field, to, 'to', zone) : undefined,
  };
}

function boundOf(
  field: Field,
  { text, isInclusive }: RangeEnd,
  side: 'from' | 'to',
  zone: string,
): Bound {
  if (field.name === 'priority') return { value: rankOf(text), isInclusive };
  if (field.type === 'number') return { value: numberOf(field.name, text), isInclusive };
  if (field.type !== 'date') return { value: text, isInclusive };

  const period = periodOf(text, Date.now(), zone);
  if (!period) throw badValue(field.name, text, 'a date such as 2026-01-31 or now-7d');
  const isAtStart = (side === 'from') === isInclusive;
  const time = isAtStart ? period.start : period.end;
  const day = zone === UTC ? undefined : isoOf(toWallClock(time, zone));
  return { value: isoOf(time), day, isInclusive: side === 'from' };
}

/** The end of 9999 would be written "+010000", which as text comes before every date. */
function isoOf(time: number): string {
  return new Date(Math.min(time, Date.parse('9999-12-31T23:59:59.999Z'))).toISOString();
}

function rankOf(text: string): number {
  const index = PRIORITIES.findIndex((priority) => priority === text.toLowerCase());
  if (index < 0) throw badValue('priority', text, PRIORITIES.join(', '));
  return index + 1;
}

export function numberOf(name: string, text: string): number {
  if (!/^-?\d+(?:\.\d+)?$/.test(text)) throw badValue(name, text, 'a number');
  return Number(text);
}

export function booleanOf(name: string, text: string): boolean {
  if (!/^(?:true|false)$/i.test(text)) throw badValue(name, text, 'true or false');
  return text.toLowerCase() === 'true';
}

function badValue(name: string, text: string, expected: string): ApiError {
  return new ApiError('ValidationError', `"${name}" takes ${expected}, not "${text}".`);
}
