import { describe, expect, test } from 'vitest';
import { isExactMatch, matchReasons, type Hit } from '#shared/search/match-reasons.ts';
import { findMatches, soughtIn } from '#shared/search/matches.ts';

function highlighted(text: string, filter: string) {
  return findMatches(text, soughtIn(filter)).map(({ start, end }) => text.slice(start, end));
}

function reasons(hit: Partial<Hit>, filter: string) {
  const found = matchReasons({ heading: '', prose: null, texts: {}, ...hit }, soughtIn(filter));
  return found.map(({ label, excerpt }) => `${label}: ${excerpt}`);
}

describe('highlighting', () => {
  test.each([
    ['whole words only', 'Play replays', 'play', ['Play']],
    ['a prefix', 'LockBit unlocks', 'lock*', ['LockBit']],
    ['a phrase, in order', 'bear Cozy-Bear', '"cozy bear"', ['Cozy-Bear']],
    ['accents', 'la Société Générale', 'societe', ['Société']],
    ['combining accents', 'la Socie\u0301te\u0301.', 'société', ['Socie\u0301te\u0301']],
    [
      'a defanged URL',
      'at hxxps://a[.]example/in.',
      'https://a.example/in',
      ['hxxps://a[.]example/in'],
    ],
    ['a spelt mark', 'to me[at]a[dot]example', 'me@a.example', ['me[at]a[dot]example']],
    ['a defanged query', 'to me@a[.]example', 'me[at]a[.]example', ['me@a[.]example']],
    ['a host and port', 'on c2[.]example:8443', 'c2.example:8443', ['c2[.]example:8443']],
    ['a word inside Chinese', '发现钓鱼网站', '钓鱼', ['钓鱼']],
    ['Latin inside Japanese', '製品Apacheに脆弱性', 'apache 脆弱性', ['Apache', '脆弱性']],
    ['half-width kana', '新ﾊﾞｯｸﾄﾞｱ', 'バックドア', ['ﾊﾞｯｸﾄﾞｱ']],
    ['a named field', 'APT29 and Turla', 'threat_actors:APT29', ['APT29']],
    ['no excluded term', 'red blue', 'red NOT blue', ['red']],
    ['no id, date or switch', '4 true 2026', 'industries.id:4 relevant:true updated_at:2026', []],
  ])('marks %s', (_, text, filter, expected) => {
    expect(highlighted(text, filter)).toEqual(expected);
  });
});

describe('the reason for a hit', () => {
  test('is the alias, even when the prose has it too', () => {
    const prose = 'Group 77 is old.';
    const texts = { Alias: ['Group 12', 'Group 77'], Description: prose };
    expect(reasons({ heading: 'Amber', prose, texts }, 'group 77')).toEqual(['Alias: Group 77']);
  });

  test('is left out when the card already shows the match', () => {
    const prose = 'Targets clinics.';
    const hit = { heading: 'Amber Stoat', prose, texts: { Description: prose } };
    expect(reasons(hit, 'stoat clinics')).toEqual([]);
  });

  test('is a short, defanged excerpt from deep in the text', () => {
    const prose = `${'filler '.repeat(200)}beacon to https://c2.example/x ${'filler '.repeat(200)}`;
    const [reason = ''] = reasons({ prose, texts: { Text: prose } }, 'beacon');
    expect(reason).toMatch(/^Text: …(filler )+beacon to hxxps:\/\/c2\[\.\]example\/x( filler)+…$/);
    expect(reason.length).toBeLessThan(250);
  });

  test('is the indicator itself, not one that merely contains it', () => {
    const texts = { Indicator: ['203.0.113.90', '203.0.113.9'] };
    expect(reasons({ texts }, '203.0.113[.]9')).toEqual(['Indicator: 203.0.113[.]9']);
  });
});

test('an exact match ignores case, quotation marks and a ticket sign, but no letter', () => {
  expect(isExactMatch('"cozy bear"', ['APT29', 'Cozy Bear'])).toBe(true);
  expect(isExactMatch('#12', ['12'])).toBe(true);
  expect(isExactMatch('T1566', ['T1566.001'])).toBe(false);
});
