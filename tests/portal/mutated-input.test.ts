// A parser gives a result or a clear refusal. A hang shows as the test's time limit.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAMAGED, pack, TOO_NEW, unpack } from '#backup/backup-file.ts';
import { signals } from '#portal/collections/signals.ts';
import { namedProducts } from '#portal/formats/cve-products.ts';
import { FileError } from '#portal/formats/format.ts';
import { readFile } from '#portal/formats/formats.ts';
import { affectedProducts } from '#portal/formats/kev-products.ts';
import { readDate } from '#portal/formats/reading/dates.ts';
import { readDocument } from '#portal/formats/reading/document.ts';
import { readJson } from '#portal/formats/reading/json.ts';
import { readSupplierTable } from '#portal/formats/supplier-table.ts';
import { parseAggregations } from '#portal/store/query/aggregations.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { ApiError } from '#shared/api-error.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { refang } from '#shared/refang.ts';
import { exactHostOf } from '#shared/exact-host.ts';
import { periodOf } from '#shared/filter/date-maths.ts';
import { parseFilter } from '#shared/filter/parse-filter.ts';
import { hostNameOf } from '#shared/host-name.ts';
import { extractIndicators } from '#shared/indicators/extract.ts';
import { parseLaunch } from '../../src/main/launch-arguments.ts';
import { parsePastedLink } from '../../src/main/team/portal-link.ts';
import { HOSTILE_FILES } from '../support/hostile-files.ts';
import { rssFeed, rssItem } from '../support/invented-signals.ts';
import { jsonVariants, mutatedText } from '../support/mutations.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const seed = 20_261_225;
const PROSE = 'See hxxps://a[.]example:8443/x?y=1, me[at]b.example, 2001:db8::7 and CVE-2099-0001.';
const LINK = 'watchfloor://register?token=abc&portal=https%3A%2F%2Fportal.example';

const isRefusal = (error: unknown) =>
  error instanceof FileError || (error instanceof ApiError && error.status === 400);

function readOrRefuse(parse: (text: string) => unknown, text: string, isClear = isRefusal) {
  try {
    parse(text);
  } catch (error) {
    if (!isClear(error)) throw error;
  }
}

async function survives(
  input: fc.Arbitrary<string>,
  parse: (text: string) => unknown,
  numRuns: number,
  isClear = isRefusal,
) {
  const property = fc.property(input, (text) => readOrRefuse(parse, text, isClear));
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
}

function readAnyFile(text: string) {
  return readFile(Buffer.from(text), 'file', undefined, { ownDomains: ['larkfield.example'] });
}

test.each(HOSTILE_FILES.map(({ name, text }) => [name.split(' ').at(-1), text]))(
  'a mutated %s file is read or refused',
  async (_, text = '') => {
    await expect(survives(mutatedText(text), readAnyFile, 100)).resolves.toBeUndefined();
    const isJson = readJson(text).json !== undefined;
    for (const variant of isJson ? jsonVariants(text) : []) readOrRefuse(readAnyFile, variant);
  },
);

describe('mutated text is read or refused by', () => {
  const parsers: Record<string, [(text: string) => unknown, ...string[]]> = {
    filters: [
      parseFilter,
      'a.b:(x OR "y z") AND NOT @timestamp:[now-7d TO *] https://a.example/b*',
    ],
    'date maths': [
      (text) => periodOf(text, 1e12, 'Europe/Berlin'),
      'now-7d+1M/w',
      '2026-03-29T02:30||-1y/d',
      '2026-02',
    ],
    dates: [
      readDate,
      'Tue, 07 Jul 2026 09:00:00 CEST',
      '2026-03-01T10:00:00.000Z',
      '25/04/26 1:05 pm',
    ],
    aggregations: [
      (text) => parseAggregations(LOCAL_OWNER, signals, text),
      'threat_actors(limit:5),published_at(by:month)',
    ],
    'indicator extraction': [extractIndicators, PROSE],
    defanging: [(text) => [refang(text), defangText(text), defangIndicator(text)], PROSE],
    'supplier tables': [
      (text) => readSupplierTable(readDocument(Buffer.from(text), 'file')),
      'Name,Domains (all)\n"Acme, Inc",acme.example\n',
    ],
    'forum feeds': [
      (text) => readFile(Buffer.from(text), 'file', ['forum feed']),
      rssFeed(rssItem({ title: 'Re: Combo', description: 'ada@shop.example:Winter2026!' })),
    ],
    "a MISP feed's cache": [
      readAnyFile,
      `${'ab'.repeat(16)},5b6d3c1e-0a4f-4c52-9d3e-1f2a3b4c5d6e\n`.repeat(2),
    ],
    'launch arguments': [
      (text) => parseLaunch(text.split(' '), { isAppInArguments: false }),
      `--data d a.json ${LINK} --data=e`,
    ],
  };
  test.each(Object.keys(parsers))('%s', async (name) => {
    const [parse, ...samples] = parsers[name];
    await expect(survives(mutatedText(...samples), parse, 500)).resolves.toBeUndefined();
  });

  test('links', async () => {
    const links = mutatedText(LINK, 'https://portal.example/resetpassword?token=abc');
    const isOwnError = (error: unknown) => error instanceof Error && error.constructor === Error;
    await expect(survives(links, parsePastedLink, 500, isOwnError)).resolves.toBeUndefined();
  });

  test('the backup reader, which never hands over a changed database', async () => {
    const folder = scratchFolder();
    const [database, backup, restored] = ['a', 'b', 'c'].map((name) => path.join(folder, name));
    writeFileSync(database, 'the bytes of a database');
    await pack(
      database,
      { created_at: '2026-01-01T00:00:00Z', protection: 'passphrase', salt: 'ab' },
      backup,
    );
    const property = fc.asyncProperty(mutatedText(readFileSync(backup, 'utf8')), async (text) => {
      writeFileSync(backup, text);
      const outcome = await unpack(backup, restored).then(
        () => readFileSync(restored, 'utf8'),
        (error) => error.message,
      );
      expect(['the bytes of a database', DAMAGED, TOO_NEW]).toContain(outcome);
    });
    await fc.assert(property, { seed, numRuns: 100 });
  });
});

test('long runs, which a quadratic pattern would take hours over, are read', () => {
  const run = (text: string) => text.repeat(500_000);
  const letters = Array.from({ length: 20_000 }, (_, at) => String.fromCharCode(0x4e00 + at));
  const foreign = `${letters.join('').repeat(25)}.example`;
  expect([exactHostOf(foreign), hostNameOf(foreign)]).toEqual([undefined, undefined]);
  expect(namedProducts(`Acme${run(' inc')} x`, 'Gate')).toMatchObject([{ product: 'Gate' }]);
  expect(affectedProducts('Acme', `Gate${run(' ')}x, Wall`)).toHaveLength(2);
  expect(affectedProducts('Acme', 'Multiple', `Acme Gate${run(' a')} 1 contains`)).toHaveLength(1);
});

test('JSON behind a comment, or in a fence, is read', () => {
  const { text } = HOSTILE_FILES.find(({ name }) => name.endsWith(' kev')) ?? { text: '' };
  for (const file of [
    `# Saved on Monday\n${text}`,
    `// a\r\n\r\n// b\r\n${text}`,
    `\`\`\`json\n${text}\n\`\`\`\n`,
  ]) {
    expect(readAnyFile(file).entries).toEqual(readAnyFile(text).entries);
  }
});

test('addresses beside remarks are not taken for a leak, and a header settles it', () => {
  const rows = 'ada@larkfield.example,Clicked the link\nben@larkfield.example,Finance\n';
  expect(() => readAnyFile(rows)).toThrow('may be remarks or passwords');
  expect(() => readAnyFile(rows.replaceAll(',', ';'))).toThrow('may be remarks or passwords');
  expect(readAnyFile(`indicator,comment\n${rows}`).format).toBe('indicator CSV');
  expect(readAnyFile(`email,password\n${rows}`).signals).toHaveLength(2);
  expect(readAnyFile('ada@larkfield.example,Winter2026!\n').signals).toHaveLength(1);
});

test("a table in a chat's fence, with a spreadsheet's day numbers, is read", () => {
  const { signals: read, skipped } = readAnyFile(
    '```csv\nurl,date\nhttps://a.example/,46102\n```\n',
  );
  expect([read.map(({ date }) => date), skipped]).toEqual([['2026-03-21T00:00:00.000Z'], []]);
});
