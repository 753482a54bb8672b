import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ApiError } from '#shared/api-error.ts';
import type { FilterNode } from '#shared/filter/filter-tree.ts';
import { parseFilter } from '#shared/filter/parse-filter.ts';
import { asYouType, quoted } from '#shared/filter/write-filter.ts';

const SEEDED = { seed: 20_260_101, numRuns: 1000 };

function term(text: string, field: string | null = null, isPrefix = false): FilterNode {
  return { kind: 'term', field, text, isPrefix };
}
const and = (...of: FilterNode[]): FilterNode => ({ kind: 'and', of });
const or = (...of: FilterNode[]): FilterNode => ({ kind: 'or', of });
const not = (of: FilterNode): FilterNode => ({ kind: 'not', of });
const [a, b, c] = [term('a'), term('b'), term('c')];

describe('syntax', () => {
  test.each([
    ['', { kind: 'all' }],
    ['*:*', { kind: 'all' }],
    ['a b', and(a, b)],
    ['a OR b AND c', or(a, and(b, c))],
    ['a b OR c', or(and(a, b), c)],
    ['NOT a AND b', and(not(a), b)],
    ['a NOT b', and(a, not(b))],
    ['NOT(a OR b)', not(or(a, b))],
    ['a or b', and(a, term('or'), b)],
    ['-status:new', not(term('new', 'status'))],
    ['a || b && !c', or(a, and(b, not(c)))],
    ['a -(b) -c', and(a, not(b), not(c))],
    ['raw_intel.locations.id:4', term('4', 'raw_intel.locations.id')],
    ['id:(1 OR 2)', or(term('1', 'id'), term('2', 'id'))],
    ['id:urn:a:b', term('urn:a:b', 'id')],
    ['parents:*', { kind: 'exists', field: 'parents' }],
    ['name:"Cozy Bear"', term('Cozy Bear', 'name')],
    ['“Cozy Bear”', term('Cozy Bear')],
    ['forti*', term('forti', null, true)],
    [String.raw`a\*`, term('a*')],
    [
      '@timestamp:[now-7d TO now}',
      {
        kind: 'range',
        field: '@timestamp',
        from: { text: 'now-7d', isInclusive: true },
        to: { text: 'now', isInclusive: false },
      },
    ],
    [
      'cvss3:>=9',
      { kind: 'range', field: 'cvss3', from: { text: '9', isInclusive: true }, to: null },
    ],
  ])('%s', (filter, tree) => {
    expect(parseFilter(filter)).toEqual(tree);
  });

  test.each([
    'https://pay.example/a/b?x=1&y=2#z',
    'https://wiki.example/Name_(thing)',
    'hxxps://203.0.113[.]9/in',
    'hxxps[:]//a[.]example',
    '2001:db8::7',
    'fe80::1',
    'abcd:1:2:3:4:5:6:7',
    '[2001:db8::7]:443',
    'billing@shop.example',
    'billing(at)shop(.)example',
    'CVE-2024-3094',
    String.raw`C:\Windows\evil.dll`,
  ])('a pasted %s is a term, alone or in brackets', (value) => {
    expect(parseFilter(value)).toEqual(term(value));
    expect(parseFilter(`(a OR ${value})`)).toEqual(or(a, term(value)));
  });

  test.each([
    ['(a OR b', 'a "(" that is never closed at character 1'],
    ['a)', 'a ")" that was never opened at character 2'],
    ['a AND', 'ends where a term should be'],
    ['OR a', 'has "OR" where a term should be'],
    ['name:"a', 'quotation mark that is never closed at character 6'],
    ['cvss3:[1 TO', 'not written as [from TO to]'],
    ['[1 TO 2]', 'a range with no field'],
  ])('%s is refused with its cause', (filter, cause) => {
    expect(() => parseFilter(filter)).toThrow(cause);
  });

  test('each limit is refused by name, and not before it is passed', () => {
    const nested = (depth: number) => `${'('.repeat(depth)}a${')'.repeat(depth)}`;
    expect(parseFilter(nested(32))).toEqual(a);
    expect(() => parseFilter(nested(33))).toThrow('32 levels');
    expect(() => parseFilter(`${'NOT '.repeat(33)}a`)).toThrow('32 levels');
    expect(parseFilter('a '.repeat(1024))).toMatchObject({ kind: 'and' });
    expect(() => parseFilter('a '.repeat(1025))).toThrow('1,024 terms');
    expect(() => parseFilter('偽'.repeat(3000))).toThrow('8 KB');
  });
});

describe('properties', () => {
  const field = fc.constantFrom('name', 'raw_intel.locations.id', '@timestamp');
  const text = fc.string({ unit: 'grapheme', maxLength: 12 });
  const end = fc.option(
    fc.record({ text: fc.constantFrom('1', 'now-7d/d', '2026-01-31'), isInclusive: fc.boolean() }),
  );
  const { tree } = fc.letrec<{ tree: FilterNode }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.record({
        kind: fc.constant('term' as const),
        field: fc.option(field),
        text,
        isPrefix: fc.boolean(),
      }),
      fc.record({ kind: fc.constant('exists' as const), field }),
      fc.record({ kind: fc.constant('range' as const), field, from: end, to: end }),
      fc.record({ kind: fc.constant('not' as const), of: tie('tree') }),
      fc.record({
        kind: fc.constantFrom('and', 'or'),
        of: fc.array(tie('tree'), { minLength: 2, maxLength: 3 }),
      }),
    ),
  }));

  /** Writes only the brackets that precedence requires. */
  function print(node: FilterNode, andWord: string): string {
    const child = (each: FilterNode) => {
      const isLooser = each.kind === 'or' || (each.kind === 'and' && node.kind !== 'or');
      return isLooser ? `(${print(each, andWord)})` : print(each, andWord);
    };
    switch (node.kind) {
      case 'term':
        return `${node.field ? `${node.field}:` : ''}${quoted(node.text)}${node.isPrefix ? '*' : ''}`;
      case 'exists':
        return `${node.field}:*`;
      case 'range': {
        const from = `${node.from?.isInclusive ? '[' : '{'}${node.from?.text ?? '*'}`;
        return `${node.field}:${from} TO ${node.to?.text ?? '*'}${node.to?.isInclusive ? ']' : '}'}`;
      }
      case 'not':
        return `NOT ${child(node.of)}`;
      case 'all':
        return '*';
      default:
        return node.of.map(child).join(node.kind === 'or' ? ' OR ' : andWord);
    }
  }

  const pieces = [
    '(',
    ')',
    '"',
    '\\',
    ':',
    '*',
    '[',
    ']',
    '{',
    ' TO ',
    ' AND ',
    ' OR ',
    'NOT ',
    ' ',
    '-',
    '>',
    'a',
    'id',
    '.',
    '::',
    '\ud800',
  ];
  const noise = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }),
  );

  test('any tree, written out, parses back to itself', async () => {
    await fc.assert(
      fc.property(tree, fc.constantFrom(' AND ', ' '), (node, andWord) => {
        expect(parseFilter(print(node, andWord))).toEqual(node);
      }),
      SEEDED,
    );
  });

  test('any text parses, or is refused as a bad request', async () => {
    const outcomeOf = (filter: string) => {
      try {
        return parseFilter(filter).kind;
      } catch (error) {
        return error instanceof ApiError && error.status === 400 ? 'refused' : error;
      }
    };
    await fc.assert(
      fc.property(noise, (filter) => typeof outcomeOf(filter) === 'string'),
      { ...SEEDED, numRuns: 5000 },
    );
  });

  test('any text, quoted, is one term', async () => {
    await fc.assert(
      fc.property(noise, (value) => {
        expect(parseFilter(quoted(value))).toEqual(term(value));
      }),
      SEEDED,
    );
  });

  test('whatever is typed into a search box is a valid filter', async () => {
    await fc.assert(
      fc.property(noise, (typed) => Boolean(parseFilter(asYouType(typed)))),
      SEEDED,
    );
  });

  test('any URL, address or e-mail is one term', async () => {
    const urls = fc
      .webUrl({ withQueryParameters: true, withFragments: true })
      .filter((url) => !/[()]|\*$/.test(url));
    const emails = fc.emailAddress().filter((email) => !/^[[{!-]/.test(email));
    await fc.assert(
      fc.property(fc.oneof(urls, fc.ipV4(), fc.ipV6(), emails), (value) => {
        expect(parseFilter(value)).toEqual(term(value));
      }),
      SEEDED,
    );
  });
});
