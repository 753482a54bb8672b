import { describe, expect, test } from 'vitest';
import { FileError } from '#portal/formats/format.ts';
import { readFile } from '#portal/formats/formats.ts';
import type { Report } from '#shared/api/reports.ts';
import { hasRealData, realFile } from '../support/real-data.ts';
import { freshPortal } from '../support/test-portal.ts';

const HASH = '0123456789abcdef'.repeat(4);
const WRITE_UP = `TLP:GREEN
2026-03-04 (WEDNESDAY): Invoice lures

REFERENCES:
- https://blog.vendor.example/lures

NOTES:
- The kit is hosted on *.pages.example and exploits CVE-2026-12345.

INDICATORS:
-198[.]51.100[.]7
- hxxps[:]//pay.shop[.]example/in - registered in March
- SHA256 of the loader: ${HASH.toUpperCase()}
`;

async function reportFrom(text: string, name?: string) {
  const portal = await freshPortal();
  await portal.import(text, name);
  return portal.only('issue/raw_intel');
}

describe('a write-up', () => {
  test('keeps its title, date and marking, and its links are references', async () => {
    expect(await reportFrom(WRITE_UP)).toMatchObject({
      name: 'Invoice lures',
      published_at: '2026-03-04T00:00:00.000Z',
      tlp: 'GREEN',
      url: 'https://blog.vendor.example/lures',
      description: expect.stringContaining('The kit is hosted'),
      indicators: [
        { type: 'cve', value: 'CVE-2026-12345' },
        { type: 'ipv4', value: '198.51.100.7' },
        { type: 'url', value: 'https://pay.shop.example/in', comment: 'registered in March' },
        { type: 'sha256', value: HASH, comment: 'SHA256 of the loader' },
      ],
    });
  });

  test('is unchanged when saved again in another way, and updated when revised', async () => {
    const portal = await freshPortal();
    await portal.import(WRITE_UP, 'a.txt');
    const resaved = Buffer.from(`\ufeff${WRITE_UP.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await portal.import(resaved, 'b.txt')).toMatchObject({ added: 0, unchanged: 1 });
    expect(await portal.import(`${WRITE_UP}- c2[.]example`)).toMatchObject({ updated: 1 });
  });
});

describe('a list or table', () => {
  test.each([
    ['one a line', `c2.example\n192.0.2.1\n${HASH}\n`],
    ['with comments', `# Blocked\n- c2[.]example # beacon\n"192.0.2.1"\n\n${HASH}`],
    ['with a header', `Type,Value\ndomain,c2.example\nip,192.0.2.1\nsha256,${HASH}\n`],
    ['without a header', `domain,c2.example,a\nip,192.0.2.1,b\nsha256,${HASH},c\n`],
    ['under a title', `March;\n;\nIOC;Notes\nc2.example;"a; b"\n192.0.2.1;\n;\n${HASH};\n`],
    ['in a column for each type', `Domain\tIP address\tSHA-256\nc2.example\t192.0.2.1\t${HASH}\n`],
  ])('%s is one report', async (_, text) => {
    expect(await reportFrom(text, 'partner/march_lures.csv')).toMatchObject({
      name: 'March lures',
      iocs: `c2.example\n192.0.2.1\n${HASH}`,
    });
  });

  test("a table's types, dates and markings stand, and a bad row is reported", async () => {
    const portal = await freshPortal();
    const rows = ['payroll.zip,domain,25/03/2026,red', 'Global\\a,mutex,,', 'oops,ip,,'];
    const report = await portal.import(`indicator,type,first_seen,tlp\n${rows.join('\n')}\n`);
    expect(report?.problems).toEqual([{ record: 'line 4', reason: 'It has no indicator' }]);
    expect(await portal.only('issue/raw_intel')).toMatchObject({
      published_at: '2026-03-25T00:00:00.000Z',
      indicators: [
        { type: 'domain', value: 'payroll.zip', tlp: 'RED' },
        { type: 'other', source_type: 'mutex' },
      ],
    });
  });

  test('plain hosts are signals, and defanged ones are a report', async () => {
    const portal = await freshPortal();
    await portal.import('a.example\nshop.zip\n0.0.0.0 b.example\n');
    await portal.import('c[.]example\nd[.]example\n');
    const titles = await portal.names('signals');
    expect(titles.toSorted()).toEqual(['a.example', 'b.example', 'shop.zip']);
    expect(await portal.only('issue/raw_intel')).toMatchObject({ iocs: 'c.example\nd.example' });
  });
});

test.each([
  ['a licence', 'MIT License\n\nCopyright 2026 me@shop.example\nSee https://shop.example/licence'],
  ['a README', `# Tool\n\nRun setup.py, then open 127.0.0.1.\n\nhttps://a.example\nSum: ${HASH}`],
  ['an error page', '<html><title>504</title>\n192.0.2.1\n192.0.2.2\n192.0.2.3\n</html>'],
  ['truncated JSON', '[\n"a[.]example",\n"b[.]example",\n"c'],
  ['unknown JSON', '{"hosts":\n["a[.]example"]}'],
  ['unknown XML', '<?xml version="1.0"?>\n<hosts>\na[.]example\n</hosts>'],
  ['a table of something else', 'name,value\nwidth,3\nheight,4\n'],
  ['a table of scores', 'id,rank\nCVE-2026-0001,1\nCVE-2026-0002,2\n'],
  ['a manual with one example', `${'Press a key.\n'.repeat(20)}Values look like a[.]example here.`],
  ['a table of logins', 'url,username,password\nhttps://a.example/,me,secret\n'],
  ['logins with no header', 'https://a.example/,me@a.example,secret\n'],
  ['a list of logins', 'me@a.example:secret\nyou@a.example:secret\n'],
])('%s is refused', (_, text) => {
  expect(() => readFile(Buffer.from(text), 'iocs.txt')).toThrow(FileError);
});

describe.skipIf(!hasRealData)('real files', () => {
  test('each write-up is one report with its indicators, once', async () => {
    const portal = await freshPortal();
    await portal.importPaths(realFile('ioc-text'));
    const again = await portal.importPaths(realFile('ioc-text'));
    expect(again.map(({ unchanged }) => unchanged)).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);

    const reports = await portal.list('issue/raw_intel', '', { sort: 'name' });
    const summaries = reports.map(({ sources, published_at: date, indicators }: Report) =>
      [sources[0]?.name, date?.slice(0, 10), indicators.length].join(' '),
    );
    expect(summaries).toEqual([
      'Unit 42 2026-06-11 17',
      'Unit 42 2026-03-30 18',
      'ESET  30',
      'Unit 42 2026-02-10 12',
      'ESET  34',
      'Indicator files  17',
      'Unit 42 2026-07-01 26',
      'Unit 42 2026-03-12 43',
    ]);
    expect(await portal.total('issue/raw_intel', 'iocs:(linkedin.com OR welivesecurity.com)')).toBe(
      0,
    );
  });

  test.each([
    ['phishing/jpcert-202508.csv', 3032, 'JPCERT/CC phishing URLs'],
    ['phishing/jpcert-202509.csv', 2782, 'JPCERT/CC phishing URLs'],
    ['phishing/phishing-domains-ACTIVE-sample.txt', 15_939, 'Host lists'],
  ])('%s is %i sightings, once', async (file, count, source) => {
    const portal = await freshPortal();
    const [first, second] = await portal.importPaths(realFile(file), realFile(file));
    expect(first).toMatchObject({ updated: 0, skipped: 0 });
    expect(second).toMatchObject({ added: 0, updated: 0, unchanged: count });
    expect((await portal.get('signals', { length: 1 })).data[0].catalog.source).toBe(source);
  });
});
