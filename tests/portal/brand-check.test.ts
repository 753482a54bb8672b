import { afterAll, beforeAll, expect, test } from 'vitest';
import type { BrandMatch } from '#shared/api/brand.ts';
import { TestPortal } from '../support/test-portal.ts';

const BRANDS = [
  { name: 'Monex', keywords: ['monex'], domains: ['monex.co.jp'] },
  { name: 'Larkfield', keywords: [], domains: ['larkfield.example'] },
  { name: 'Chase', keywords: ['chase', 'visa'], domains: ['monex-partner.example'] },
  { name: 'QVB', keywords: ['qvb', 'ひばり'], domains: [] },
];

let portal: TestPortal;
beforeAll(async () => {
  portal = await TestPortal.open();
  await portal.call('PUT', 'profile', { brands: BRANDS });
});
afterAll(() => portal.close());

async function check(hosts: string[], brands?: unknown): Promise<BrandMatch[]> {
  return (await portal.call('POST', 'brand/check', { hosts, brands })).data;
}

test.each([
  ['monex.example', 'Monex', 'your domain monex.co.jp with another ending'],
  ['info-monex.shop.example', 'Monex', 'contains "monex"'],
  ['monex.co.jp.shop.example', 'Monex', 'spells out your domain monex.co.jp'],
  ['mo-nex.example', 'Monex', 'split up'],
  ['mо-nex.example', 'Monex', 'mixed scripts (Latin and Cyrillic)'],
  ['mónex.example', 'Monex', 'homoglyphs'],
  ['rn0nex.example', 'Monex', 'look-alike characters'],
  ['moniex.example', 'Monex', 'a letter added'],
  ['mnoex.example', 'Monex', 'two letters swapped'],
  ['monex.pages.dev', 'Monex', 'shared hosting (pages.dev)'],
  ['larkfeld.example', 'Larkfield', 'a letter left out'],
  ['larkfiekd.example', 'Larkfield', 'a letter mistyped'],
  ['xxlarkfieldxx.example', 'Larkfield', 'contains "larkfield"'],
  ['chase-login.example', 'Chase', 'adds "login"'],
  ['visa.shop.example', 'Chase', 'contains "visa"'],
  ['qvbcard.example', 'QVB', 'contains "qvb"'],
  ['qvbtracking.example', 'QVB', 'adds "tracking"'],
  ['ひばり銀行.example', 'QVB', 'contains "ひばり"'],
  ['hxxps://me@WWW.Monex-jp[.]example:8443/in', 'Monex', 'contains "monex"'],
  ['*.monex-jp.example.', 'Monex', 'contains "monex"'],
])('%s imitates %s: %s', async (host, brand, reason) => {
  const matches = await check([host]);
  expect(matches).toMatchObject([{ host, brand }]);
  expect(matches[0].reasons.join(' ')).toContain(reason);
});

test.each([
  ['an everyday word', ['money.example', 'money-login.example', 'moneyexchange.example']],
  ['a keyword inside another word', ['purchase.example', 'chaser.example', 'demo-next.example']],
  ['a short keyword among other letters', ['aqvbz.example', 'qvc.example']],
  ["any brand's own domain", ['monex.co.jp', 'A.MONEX.co.jp.', 'www.monex-partner.example']],
  ['a keyword in the path', ['https://shop.example/monex']],
  ['text that is no host', ['', 'monex', 'monex login', '203.0.113.9', 'xn--.example', '..']],
])('%s is not flagged', async (_name, hosts) => {
  expect(await check(hosts)).toEqual([]);
});

test('an internationalised domain is one domain in both its forms', async () => {
  const brands = [
    { name: 'Bücher', domains: ['bücher.example'] },
    { name: 'Пример', domains: ['xn--e1afmkfd.xn--p1ai'] },
  ];
  const own = ['bücher.example', 'xn--bcher-kva.example', 'пример.рф', 'xn--e1afmkfd.xn--p1ai'];
  const matches = await check([...own, 'bucher.example', 'пример-банк.рф'], brands);
  expect(matches.map(({ host }) => host)).toEqual(['bucher.example', 'пример-банк.рф']);
  expect((await check(['пример.com'], brands))[0].reasons.join()).toContain('domain пример.рф');
});

test('a mixed-script copy of an own domain never equals it', async () => {
  const brands = [{ name: 'Example', domains: ['example.com'] }];
  const matches = await check(['example.com', 'ex\u0430mple.com', 'xn--exmple-4nf.com'], brands);
  expect(matches.map(({ host }) => host)).toEqual(['ex\u0430mple.com', 'xn--exmple-4nf.com']);
  expect(matches[0].reasons).toEqual(matches[1].reasons);
  expect(matches[0].reasons.join(' ')).toContain('mixed scripts');
});

test("an own domain's everyday label counts only as a whole name", async () => {
  const brands = [{ name: 'Larkfield', domains: ['health.example'] }];
  const matches = await check(['health.test', 'pet-health.example', 'health.a.example'], brands);
  expect(matches.map(({ host }) => host)).toEqual(['health.test']);
});

test('a short own domain is not spelt out by a longer name that ends in it', async () => {
  const brands = [{ name: 'ING', keywords: ['ing'], domains: ['ing.com'] }];
  const matches = await check(['bing.com.cdn.example', 'www.ing.com.cdn.example'], brands);
  expect(matches.map(({ host }) => host)).toEqual(['www.ing.com.cdn.example']);
});

test('there is one row for each host and brand, and nothing is stored', async () => {
  const host = 'monex-larkfield.monex.example';
  const twice = [...BRANDS, { name: 'Monex', keywords: ['monex'] }];
  expect((await check([host, host], twice)).map(({ brand }) => brand)).toEqual([
    'Monex',
    'Larkfield',
  ]);
  expect(await portal.total('signals')).toBe(0);
  expect(await portal.total('findings')).toBe(0);
});

test('more than 100,000 hosts are refused by naming the limit', async () => {
  const hosts = Array.from({ length: 100_001 }, () => 'a.example');
  const { status, body } = await portal.send('POST', 'brand/check', { hosts });
  expect([status, body.message]).toEqual([400, expect.stringContaining('100,000')]);
  expect(await check(hosts.slice(1))).toEqual([]);
});
