import { refang } from '#shared/refang.ts';
import { addressOf, isInNetwork, networkOf } from '#shared/indicators/addresses.ts';
import { classifyIndicator } from '#shared/indicators/extract.ts';
import { readUrl } from '#shared/indicators/urls.ts';
import { NOTHING, type Condition, type FieldTest, type Logic } from '../query/condition.ts';
import type { HolderCondition } from './seen-addresses.ts';

/** A term in a search of addresses. It is read from the address itself, or else from its records. */
export type IpTerm =
  | { kind: 'address'; address: string }
  | { kind: 'pattern'; matches: (address: string) => boolean }
  | { kind: 'held'; where: HolderCondition };

export type IpCondition = Logic<IpTerm>;

const ADDRESS_FIELDS = new Set(['id', 'ip', 'title']);
const START_OF_ADDRESS = /^\d{1,3}\.(?:\d{1,3}\.?){0,2}$|^[\da-f]{1,4}:[\da-f:]*$/;

/** Takes the terms that are about an address out of a bound filter, to be answered outside SQL. */
export function withIpTerms(condition: Condition): IpCondition {
  switch (condition.kind) {
    case 'field': {
      const term = termOf(condition.test);
      return term ? { kind: 'link', test: term } : condition;
    }
    case 'link': {
      const { test } = condition;
      if (test.kind !== 'related') return NOTHING;
      return { kind: 'link', test: { kind: 'held', where: { kind: 'link', test } } };
    }
    case 'not':
      return { kind: 'not', of: withIpTerms(condition.of) };
    default:
      return { kind: condition.kind, of: condition.of.map(withIpTerms) };
  }
}

export function termsIn(condition: IpCondition): IpTerm[] {
  if (condition.kind === 'link') return [condition.test];
  if (condition.kind === 'field') return [];
  return [condition.of].flat().flatMap(termsIn);
}

/** Whether every match is an address that the terms name, or one that their records hold. */
export function isBoundedByTerms(condition: IpCondition): boolean {
  if (condition.kind === 'link') return condition.test.kind !== 'pattern';
  if (condition.kind === 'and') return condition.of.some(isBoundedByTerms);
  return condition.kind === 'or' && condition.of.every(isBoundedByTerms);
}

function termOf(test: FieldTest): IpTerm | undefined {
  if (test.kind === 'text') {
    const words: IpTerm = { kind: 'held', where: { kind: 'field', test } };
    return addressTerm(test.text, test.isPrefix) ?? words;
  }
  if (test.kind !== 'equals' || !ADDRESS_FIELDS.has(test.field.name)) return undefined;
  return addressTerm(String(test.value), false);
}

function addressTerm(written: string, isPrefix: boolean): IpTerm | undefined {
  const text = refang(written).toLowerCase();
  const network = text.includes('/') ? networkOf(text) : undefined;
  if (network) return { kind: 'pattern', matches: (address) => isInNetwork(address, network) };

  const value = classifyIndicator(text)?.value ?? '';
  const whole = addressOf(value) ?? addressOf(readUrl(value)?.host ?? '');
  if (whole && !isPrefix) return { kind: 'address', address: whole.value };
  if (!whole && !START_OF_ADDRESS.test(text)) return undefined;
  const start = isPrefix || /[.:]/.test(text.slice(-1)) ? text : text + separatorIn(text);
  return { kind: 'pattern', matches: (address) => address.startsWith(start) };
}

function separatorIn(text: string): string {
  return text.includes(':') ? ':' : '.';
}
