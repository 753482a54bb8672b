import type { Types } from '@opensearch-project/opensearch';
import type { Field } from '../../../collections/fields.ts';
import type { Bound, FieldTest, SignalCondition } from '../../query/condition.ts';
import { visibleOwners, type Principal } from '../../scope.ts';
import { phraseOf } from '../../tokenizer.ts';
import { folded, pathIn, tokenText } from './signal-document.ts';

export type Query = Types.Common_QueryDsl.QueryContainer;

/** By default a phrase's last word stands for only the first 50 that begin with it. */
const ALL_EXPANSIONS = 1_000_000;
const NO_SIGNAL: Query = { match_none: {} };

/** Every query goes through here, so none can leave out the principal's scope. */
export function scopedQuery(
  principal: Principal,
  where: SignalCondition,
  ...others: Query[]
): Query {
  return allOf([{ terms: { owner: visibleOwners(principal) } }, compile(where), ...others]);
}

export function isDay(field: Field, wanted: boolean): Query {
  return { term: { [pathIn('is_day', field)]: wanted } };
}

export function allOf(filter: Query[]): Query {
  return { bool: { filter } };
}

function anyOf(should: Query[]): Query {
  return should.length > 0 ? { bool: { should, minimum_should_match: 1 } } : NO_SIGNAL;
}

function compile(condition: SignalCondition): Query {
  switch (condition.kind) {
    case 'field':
      return compileTest(condition.test);
    case 'link':
      return { terms: { [`entity.${condition.test.collection}`]: condition.test.ids } };
    case 'not':
      return { bool: { must_not: [compile(condition.of)] } };
    case 'or':
      return anyOf(condition.of.map(compile));
    default:
      return allOf(condition.of.map(compile));
  }
}

function compileTest(test: FieldTest): Query {
  if (test.kind === 'text') return compileText(test);
  if (test.kind === 'range') return compileRange(test);
  const { field } = test;
  const path = orderedPath(field);
  switch (test.kind) {
    case 'equals':
      return { term: { [path]: comparable(field, test.value) } };
    case 'prefix':
      return { prefix: { [path]: folded(field, test.value) } };
    default:
      return isString(field) ? hasText(path) : { exists: { field: path } };
  }
}

/** An empty text counts as no value. A list has a value if any of its items is not empty. */
function hasText(path: string): Query {
  return { range: { [path]: { gt: '' } } };
}

function compileText({ field, text, isPrefix }: FieldTest & { kind: 'text' }): Query {
  const phrase = phraseOf(text, isPrefix);
  const path = field ? pathIn('words', field) : 'tokens';
  const query = tokenText(phrase.tokens);
  if (!query) return NO_SIGNAL;
  if (!phrase.isPrefix) return { match_phrase: { [path]: query } };
  if (phrase.tokens.length === 1) return { prefix: { [path]: query } };
  return { match_phrase_prefix: { [path]: { query, max_expansions: ALL_EXPANSIONS } } };
}

function compileRange({ field, from, to }: FieldTest & { kind: 'range' }): Query {
  const path = orderedPath(field);
  if (!from && !to) return { exists: { field: path } };
  const within = (limit: (bound: Bound) => string | number): Query => ({
    range: {
      [path]: {
        ...(from && { [from.isInclusive ? 'gte' : 'gt']: comparable(field, limit(from)) }),
        ...(to && { [to.isInclusive ? 'lte' : 'lt']: comparable(field, limit(to)) }),
      },
    },
  });
  const moments = within(({ value }) => value);
  if (!from?.day && !to?.day) return moments;
  const days = within(({ value, day }) => day ?? value);
  return anyOf([allOf([isDay(field, false), moments]), allOf([isDay(field, true), days])]);
}

/** The form of a field that is compared and sorted. */
export function orderedPath(field: Field): string {
  if (isString(field)) return pathIn('folded', field);
  return pathIn(field.type === 'date' ? 'date' : 'number', field);
}

export function isString({ type }: Field): boolean {
  return type === 'text' || type === 'keyword';
}

function comparable(field: Field, value: string | number): string | number {
  if (isString(field)) return folded(field, value);
  return field.type === 'date' ? Date.parse(String(value)) : Number(value);
}
