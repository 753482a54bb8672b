import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const RELEASE = JSON.stringify(kevRelease([kevEntry('CVE-2099-0001'), kevEntry('CVE-2099-0002')]));
const CSV = [
  'cveID,vendorProject,product,vulnerabilityName,dateAdded,shortDescription,requiredAction,dueDate,knownRansomwareCampaignUse,notes,cwes',
  'CVE-2099-0001,Société,EdgeGate,A title,2026-03-20,"Prose, with a comma",Apply updates.,2026-04-10,Known,,CWE-78',
  '',
].join('\n');

describe('a refused file is named with its cause, and changes nothing', () => {
  let portal: TestPortal;
  beforeAll(async () => {
    portal = await TestPortal.open();
  });
  afterAll(() => portal.close());

  test.each([
    ['is truncated: its JSON ends too early', RELEASE.slice(0, -40)],
    ['is truncated: its gzip data ends too early', gzipSync(RELEASE).subarray(0, 100)],
    [
      'is truncated: a quoted cell from line 2 on is never closed',
      CSV.slice(0, CSV.indexOf('with a comma')),
    ],
    ['is truncated: it ends in the middle of line 2', CSV.slice(0, CSV.indexOf('updates'))],
    ['is not valid JSON', RELEASE.replace(':', '')],
    [
      'is an HTML page ("504 Gateway Time-out")',
      '<!DOCTYPE html>\n<html><title>504 Gateway Time-out</title></html>',
    ],
    ['is JSON in an unknown format', '{"hello": "world"}'],
    ['is text in an unknown format', 'Dear diary'],
    ['is a zip archive or Office file', 'PK\x03\x04rest'],
    ['is empty', ' \n'],
    ['is nested deeper than the limit of 200 levels', '['.repeat(201) + ']'.repeat(201)],
    [
      'is over the limit of 256 MB for one document once unzipped',
      Buffer.concat(Array.from({ length: 257 }).fill(gzipSync(Buffer.alloc(2 ** 20)))),
    ],
    ['has an ambiguous date: "03/04/2026"', CSV.replace('2026-03-20', '03/04/2026')],
    [
      'has no usable record (line 2, CVE-2099-0001: dateAdded: "soon" is not a date)',
      CSV.replace('2026-03-20', 'soon'),
    ],
  ])('it %s', async (cause, content) => {
    const { latest } = await portal.get('changes');
    expect((await portal.import(content, 'download.dat')).error?.message).toContain(
      `download.dat ${cause}`,
    );
    const { data } = await portal.get('changes', { since: latest });
    expect(data.filter(({ collection }) => collection !== 'tasks')).toEqual([]);
  });
});

describe('a KEV table as people save it reads the same as a clean one', () => {
  let portal: TestPortal;
  beforeAll(async () => {
    portal = await TestPortal.open();
    await portal.import(CSV);
  });
  afterAll(() => portal.close());

  const separatedBy = (delimiter: string) => CSV.replace(/,(?! )/g, delimiter);
  test.each([
    ['a byte order mark', `\ufeff${CSV}`],
    ['UTF-16', Buffer.from(`\ufeff${separatedBy('\t')}`, 'utf16le')],
    ['the Windows code page', Buffer.from(CSV, 'latin1')],
    ['semicolons under a sep line', `sep=;\r\n${separatedBy(';').replaceAll('\n', '\r\n')}`],
    ['a title and blank rows', `KEV export,,\n\n${CSV},,,,,,,,,,\n`],
    [
      'other letter case',
      CSV.replace('cveID,vendorProject', 'CVE ID,VENDORPROJECT').replace('CVE-2099', 'cve-2099'),
    ],
    ['American dates', CSV.replace('2026-03-20', '3/20/2026').replace('2026-04-10', '4/10/2026')],
    ['British dates', CSV.replace('2026-03-20', '20/03/2026').replace('2026-04-10', '10/04/2026')],
    [
      'month names',
      CSV.replace('2026-03-20', '20-Mar-26').replace('2026-04-10', '"April 10, 2026"'),
    ],
    ['gzip', gzipSync(CSV)],
  ])('%s', async (_name, content) => {
    expect(await portal.import(content)).toMatchObject({
      added: 0,
      updated: 0,
      unchanged: 1,
      skipped: 0,
    });
  });
});

test('one bad record is skipped and reported, and the rest load', async () => {
  const portal = await freshPortal();
  const report = await portal.import([
    victim('Good'),
    victim('Undated', { discovered: 'never' }),
    null,
  ]);
  expect(report).toMatchObject({ added: 1, skipped: 2 });
  expect(report.problems[0]).toEqual({
    record: 'record 2, Undated',
    reason: 'discovered: "never" is not a date',
  });
});

test("the newest version by the source's own date wins, in whatever order releases come", async () => {
  const portal = await freshPortal();
  const release = (month: number, requiredAction: string) =>
    portal.import(
      kevRelease([kevEntry('CVE-2099-0001', { requiredAction })], `2026-0${month}-01T09:00:00Z`),
    );
  await release(4, 'Patch.');
  const { id } = await portal.only('catalog/vulnerabilities');
  expect(await release(6, 'Patch.')).toMatchObject({ unchanged: 1 });
  expect(await release(5, 'Wait.')).toMatchObject({ unchanged: 1 });
  expect(await release(7, 'Replace.')).toMatchObject({ updated: 1 });
  expect(await portal.only('catalog/vulnerabilities')).toMatchObject({
    id,
    required_action: 'Replace.',
  });
});

test('an updated claim moves its counts, and keeps its id', async () => {
  const portal = await freshPortal();
  await portal.import([victim('Marrow Lane')]);
  const { id } = await portal.only('signals');
  const later = victim('Marrow Lane', { country: 'IE', discovered: '2026-02-02 08:00:00' });
  expect(await portal.import([later, victim('Marrow Lane')])).toMatchObject({
    added: 0,
    updated: 1,
  });
  expect((await portal.only('signals', 'locations:Ireland')).id).toBe(id);
  expect(await portal.total('signals', 'locations:GB')).toBe(0);
  expect((await portal.only('catalog/threat_actors')).relevant_locations).toMatchObject([
    { name: 'Ireland' },
  ]);
});

test('a file can be sent as the body of the request', async () => {
  const portal = await freshPortal();
  expect(
    (await portal.fetch('imports?name=kev.json', { method: 'POST', body: RELEASE })).status,
  ).toBe(202);
  await portal.portal.idle();
  const [task] = (await portal.get('metis/tasks')).data;
  expect(task).toMatchObject({
    name: 'kev.json',
    status: 'done',
    progress: 1,
    result: { files: [{ added: 2 }] },
  });
});

test('two victims behind the same mask are two claims', async () => {
  const portal = await freshPortal();
  const claims = [
    victim('A****'),
    victim('A****', { claim_url: 'http://cinderlock.example/other' }),
  ];
  expect(await portal.import(claims)).toMatchObject({ added: 2 });
});

test('a KEV table with columns cut out, or a bad due date, loses nothing else', async () => {
  const portal = await freshPortal();
  const report = await portal.import(CSV.replace('2026-04-10', 'n/a'));
  expect(report).toMatchObject({
    added: 1,
    notes: [expect.stringContaining('without their due date')],
  });
  await portal.import(
    'cveID,vendorProject,product,dateAdded\nCVE-2099-0001,Société,EdgeGate,2026-03-20\n',
  );
  expect(await portal.only('catalog/vulnerabilities')).toMatchObject({
    required_action: 'Apply updates.',
    ransomware_use: true,
  });
});
