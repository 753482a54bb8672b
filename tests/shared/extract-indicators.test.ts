import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { classifyIndicator, extractIndicators } from '#shared/indicators/extract.ts';

const MD5 = '0123456789abcdef0123456789abcdef';

function found(text: string) {
  return extractIndicators(text).map(({ type, value }) => `${type} ${value}`);
}

test.each([
  ['hxxps://203.0.113[.]9/in', ['url https://203.0.113.9/in']],
  ['billing[at]shop[.]example', ['email billing@shop.example']],
  ['Billing [at] shop [.] example', ['email billing@shop.example']],
  ['- hxxps[:]//Pay.Shop[.]example/A?b=1 – new', ['url https://pay.shop.example/A?b=1']],
  ['-198[.]51.100[.]7', ['ipv4 198.51.100.7']],
  ['-hxxp://a[.]example', ['url http://a.example']],
  ['(see https://a.example/x_(y)).', ['url https://a.example/x_(y)']],
  ['[page](https://a.example/x), b.example.', ['url https://a.example/x', 'domain b.example']],
  ['http://a.example/1,http://a.example/2', ['url http://a.example/1', 'url http://a.example/2']],
  ['https://bank.example@evil.example/', ['url https://bank.example@evil.example/']],
  ['http://[2001:DB8:0::7]:8080/a', ['url http://[2001:db8::7]:8080/a']],
  ['get a[.]example/gate.php, then', ['url a.example/gate.php']],
  ['a.example/b.example', ['domain a.example', 'domain b.example']],
  ['c2.example:8443 ip:192.0.2.1:80', ['domain c2.example', 'ipv4 192.0.2.1']],
  ['192.0.2.0/24 192.0.2.1-192.0.2.9', ['ipv4 192.0.2.0', 'ipv4 192.0.2.1', 'ipv4 192.0.2.9']],
  ['IP:2001:0DB8:0:0:0:0:0:7, [2001:db8::7]:443', ['ipv6 2001:db8::7']],
  [`md5=${MD5.toUpperCase()}`, [`md5 ${MD5}`]],
  [`${MD5}.exe`, [`filename ${MD5}.exe`, `md5 ${MD5}`]],
  ['cve-2024-3094-related', ['cve CVE-2024-3094']],
  ['<mailto:a+b@shop.example>', ['email a+b@shop.example']],
  ['C:\\Temp\\run.py and /opt/Loader.dll', ['filename run.py', 'filename Loader.dll']],
  ['bücher.example XN--BCHER-KVA.example', ['domain xn--bcher-kva.example']],
  ['пример.рф xn--e1afmkfd.xn--p1ai', ['domain xn--e1afmkfd.xn--p1ai']],
  ['ex\u0430mple.com example.com', ['domain xn--exmple-4nf.com', 'domain example.com']],
  ['请访问evil.example获取192.0.2.1。', ['domain evil.example', 'ipv4 192.0.2.1']],
  ['ev\u200bil.example abcdefgh.onion', ['domain evil.example', 'domain abcdefgh.onion']],
  ['payroll.zip is at payroll[.]zip', ['domain payroll.zip']],
])('%s is read', (text, expected) => {
  expect(found(text)).toEqual(expected);
});

test.each([
  'e.g. version 1.2.3, 10.0.19041.1 or 1.2.3.4.5 at 12:30:45',
  '999.1.1.1 and 00:1a:2b:3c:4d:5e and add::face',
  'Win64/Packed.Enigma.BV, T1566.001, ASP.NET and Node.js',
  'It is gone.It was self.value',
  `${MD5}0 and 123e4567-e89b-12d3-a456-426614174000`,
])('%s holds no indicator', (text) => {
  expect(found(text)).toEqual([]);
});

test('file names and domains are told apart, and a name that could be either says so', () => {
  expect(extractIndicators('payroll.zip www.example.org loader.dll setup.py')).toEqual([
    { type: 'filename', value: 'payroll.zip', alternative: 'domain' },
    { type: 'domain', value: 'www.example.org' },
    { type: 'filename', value: 'loader.dll' },
    { type: 'filename', value: 'setup.py', alternative: 'domain' },
  ]);
});

test('only a value that is one indicator is classified', () => {
  expect(classifyIndicator(' shop[.]example ')).toEqual({ type: 'domain', value: 'shop.example' });
  expect(classifyIndicator('see shop.example')).toBeUndefined();
  expect(classifyIndicator('shop.example|192.0.2.1')).toBeUndefined();
});

test('defanging prose breaks an address, and leaves other numbers alone', () => {
  expect(defangText('192.0.2.1 at 12:06:21.610706, v1.2.3')).toBe(
    '192.0.2[.]1 at 12:06:21.610706, v1.2.3',
  );
});

// Work that grew with the square of the length would not end within the test's time limit.
test.each(['a', 'a.', '.', '-', ':', 'a@', '1:', 'http://', 'a.example/(', '[.', ' [', 'a_/'])(
  'a long run of "%s" does not hide what follows it',
  (unit) => {
    const text = `${unit.repeat(300_000 / unit.length)} ; 192.0.2.1`;
    expect(found(text).at(-1)).toBe('ipv4 192.0.2.1');
  },
);

describe('for generated values', () => {
  const settings = { seed: 20_260_101, numRuns: 300 };
  const host = fc.stringMatching(/^[a-z][a-z0-9]{0,9}(\.[a-z]{1,8})?\.(com|org|example|co\.uk)$/);
  const path = fc.stringMatching(/^(\/[A-Za-z0-9_]{1,8}){1,3}(\?[a-z]=[0-9]{1,3})?$/);
  const indicator = fc.oneof(
    fc.ipV4(),
    host,
    host.map((name) => `billing@${name}`),
    fc.tuple(host, path).map(([name, rest]) => `https://${name}${rest}`),
    fc.stringMatching(/^([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64})$/),
  );
  const wrapping = fc.constantFrom('_', '-_', '(_)', '"_",', '<_>', '`_`', 'at _.', '|_|', '[_]');

  test('each is found once, however it is wrapped and whether or not it is defanged', () => {
    const mention = fc.record({ value: indicator, wrapping, isDefanged: fc.boolean() });
    const property = fc.property(fc.array(mention), (mentions) => {
      const lines = mentions.map((each) =>
        each.wrapping.replace('_', each.isDefanged ? defangIndicator(each.value) : each.value),
      );
      const values = extractIndicators([...lines, ...lines].join('\n')).map(({ value }) => value);
      expect(values).toEqual([...new Set(mentions.map(({ value }) => value))]);
    });
    return fc.assert(property, settings);
  });

  test('whatever is found in noise is found again as itself', () => {
    const marks = fc.constantFrom(...'. : / @ - [.] ( ) , ü 例 http:// com 1 a'.split(' '), ' ');
    const noise = fc.array(fc.oneof(marks, marks, indicator), { maxLength: 12 });
    const property = fc.property(noise, (pieces) => {
      for (const { value } of extractIndicators(pieces.join(''))) {
        expect(extractIndicators(defangIndicator(value))[0]?.value).toBe(value);
      }
    });
    return fc.assert(property, settings);
  });
});
