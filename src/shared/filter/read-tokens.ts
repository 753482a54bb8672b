import { z } from 'zod';
import { ApiError } from '../api-error.ts';
import { refang } from '../refang.ts';
import type { RangeEnd } from './filter-tree.ts';

type Content =
  | { kind: 'AND' | 'OR' | 'NOT' | '(' | ')' | '*' }
  | { kind: 'field'; name: string }
  | { kind: 'text'; text: string; isPrefix: boolean }
  | { kind: 'range'; from: RangeEnd | null; to: RangeEnd | null };

export type Token = Content & { position: number };

interface Reading {
  content: Content;
  length: number;
}

const OPERATOR = /^(?:AND|OR|NOT)(?=[\s("]|$)/;
const SYMBOL = /^(?:&&|\|\|)(?=[\s("]|$)/;
const NEGATION = /^[-!](?=[\p{L}\p{N}@("“])/u;
const FIELD = /^(@?[a-z_][\w.]*):/i;
const PHRASE = /^["“”]((?:\\.|[^"“”\\])*)["“”](\*?)/s;
const RANGE = /^([[{])\s*("[^"]*"|\S+)\s+TO\s+("[^"]*"|[^\s\]}]+)\s*([\]}])/;
const COMPARISON = /^([<>])(=?)("[^"]*"|[^\s()]+)/;
const ESCAPE = /\\([\s+\-=&|><!(){}[\]^"“”~*?:\\/])/g;
const PASTED_WITH_COLON = /^(?:[a-z][\w+.-]*:\/\/|mailto:|urn:|[a-z]:\\|\w+::\w)/i;
const ipv6 = z.union([z.ipv6(), z.cidrv6()]);

export function syntaxError(problem: string, position: number): ApiError {
  const message = `The filter ${problem} at character ${position + 1}.`;
  return new ApiError('FilterSyntaxError', message, { position });
}

export function readTokens(filter: string): Token[] {
  const tokens: Token[] = [];
  let rest = filter.trimStart();
  while (rest) {
    const position = filter.length - rest.length;
    const isValue = tokens.at(-1)?.kind === 'field';
    const { content, length } = readToken(rest, position, isValue);
    tokens.push({ ...content, position });
    rest = rest.slice(length).trimStart();
  }
  return tokens;
}

function readToken(rest: string, position: number, isValue: boolean): Reading {
  const [first] = rest;
  if (first === '(' || first === ')') return { content: { kind: first }, length: 1 };
  if (/^["“”]/.test(rest)) return readPhrase(rest, position);
  if (isValue) return readRange(rest, position) ?? readWord(rest);
  return (
    readOperator(rest) ?? readRange(rest, position, false) ?? readField(rest) ?? readWord(rest)
  );
}

function readOperator(rest: string): Reading | undefined {
  if (NEGATION.test(rest)) return { content: { kind: 'NOT' }, length: 1 };
  if (SYMBOL.test(rest))
    return { content: { kind: rest.startsWith('&') ? 'AND' : 'OR' }, length: 2 };
  const [operator] = OPERATOR.exec(rest) ?? [];
  if (operator !== 'AND' && operator !== 'OR' && operator !== 'NOT') return undefined;
  return { content: { kind: operator }, length: operator.length };
}

function readPhrase(rest: string, position: number): Reading {
  const [whole, text = '', star] = PHRASE.exec(rest) ?? [];
  if (!whole) throw syntaxError('has a quotation mark that is never closed', position);
  return {
    content: { kind: 'text', text: text.replace(ESCAPE, '$1'), isPrefix: Boolean(star) },
    length: whole.length,
  };
}

/** Away from a field, a stray bracket or angle is just text, as in `[2001:db8::7]:443`. */
function readRange(rest: string, position: number, isValue = true): Reading | undefined {
  const [range, open, from = '', to = '', close] = RANGE.exec(rest) ?? [];
  if (range) {
    const ends = { from: rangeEnd(from, open === '['), to: rangeEnd(to, close === ']') };
    return { content: { kind: 'range', ...ends }, length: range.length };
  }
  if (!isValue) return undefined;
  if (/^[[{]\S*\s+to\b/i.test(rest)) {
    throw syntaxError('has a range that is not written as [from TO to]', position);
  }

  const [comparison, direction, equals, limit = ''] = COMPARISON.exec(rest) ?? [];
  if (!comparison) return undefined;
  const end = rangeEnd(limit, equals === '=');
  const ends = direction === '>' ? { from: end, to: null } : { from: null, to: end };
  return { content: { kind: 'range', ...ends }, length: comparison.length };
}

function rangeEnd(text: string, isInclusive: boolean): RangeEnd | null {
  return text === '*' ? null : { text: text.replace(/^"(.*)"$/, '$1'), isInclusive };
}

function readField(rest: string): Reading | undefined {
  const [whole, name] = FIELD.exec(rest) ?? [];
  if (!whole || !name) return undefined;
  const word = refang(rest.slice(0, wordLength(rest)));
  if (PASTED_WITH_COLON.test(word) || ipv6.safeParse(word).success) return undefined;
  return { content: { kind: 'field', name }, length: whole.length };
}

function readWord(rest: string): Reading {
  const length = wordLength(rest);
  const word = rest.slice(0, length);
  if (word === '*' || word === '*:*') return { content: { kind: '*' }, length };
  const isPrefix = word.replace(ESCAPE, '_').endsWith('*');
  const text = (isPrefix ? word.slice(0, -1) : word).replace(ESCAPE, '$1');
  return { content: { kind: 'text', text, isPrefix }, length };
}

/** A word ends at a space or an unpaired bracket. Pairs stay in it, as in `a(.)example/x_(y)`. */
function wordLength(rest: string): number {
  const open: number[] = [];
  let at = 0;
  for (; at < rest.length && !/\s/.test(rest.charAt(at)); at++) {
    if (rest[at] === '\\') at++;
    else if (rest[at] === '(') open.push(at);
    else if (rest[at] === ')' && open.pop() === undefined) break;
  }
  return open[0] ?? Math.min(at, rest.length);
}
