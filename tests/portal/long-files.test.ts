import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Drafts } from '#portal/formats/format.ts';
import { readFile } from '#portal/formats/formats.ts';
import { chunksOf } from '#portal/formats/streaming/chunks.ts';
import { contentOf } from '#portal/formats/streaming/content.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { TestPortal } from '../support/test-portal.ts';

const MEGABYTE = 2 ** 20;
const context = { ownDomains: ['larkfield.example'] };

/** Blank lines that end a part, and make a file long, at little cost. */
const GAP = `${' '.repeat(110)}\n`.repeat(20_000);

function inThreeParts(first: string, second: string, third: string) {
  return [first, second, third].join(`\n${GAP}`);
}

async function chunksIn(content: string | Uint8Array) {
  const input = { name: 'file', context, pause: async () => {} };
  return Array.fromAsync(chunksOf({ ...input, content: contentOf(Buffer.from(content)) }));
}

function summaryOf(format: string, all: Drafts[]) {
  return {
    format,
    signals: all.flatMap(({ signals }) => signals),
    reports: all.flatMap(({ entries }) => entries),
    scans: all.flatMap(({ scan }) => scan ?? []),
    skipped: all.flatMap(({ skipped }) => skipped),
    notes: all.at(-1)?.notes,
  };
}

describe('a long file gives in parts what it gives whole', () => {
  const probe = (host: string) =>
    jsonLines({ url: `https://${host}`, status_code: 200, input: host });
  const found = (host: string) => jsonLines({ host, input: 'larkfield.example', source: 'crtsh' });
  const signals = inThreeParts(
    jsonLines(signalLine('a', { timestamp: '03/04/2026' })),
    '{"id": broken',
    jsonLines(signalLine('Société', { timestamp: '25/04/2026' })),
  );
  const FILES: Record<string, string | Uint8Array> = {
    'signals, whose last part settles the dates of the first': signals,
    gzipped: gzipSync(signals),
    'in UTF-16': Buffer.from(`\uFEFF${signals}`, 'utf16le'),
    'in a Windows code page': Buffer.from(signals.replaceAll('\n', '\r\n'), 'latin1'),
    'with carriage returns alone': signals.replaceAll('\n', '\r'),
    hosts: inThreeParts('a.example\nb.example', 'nonsense', 'https://c.example/x'),
    indicators: inThreeParts('Indicators of the week\n203.0.113.9', 'a[.]example', '203.0.113.10'),
    'a table with a cell that spans parts': inThreeParts(
      'Export\nurl,date,comment\nhttps://a.example/,03/04/2026,one\nhttps://b.example/,,"two',
      'and more"',
      'https://c.example/,04/25/2026,three',
    ),
    'a table with no header': inThreeParts('a.example,one', 'b.example,two', 'c.example,three'),
    'login lines': inThreeParts('eve@other.example:one', 'ada@larkfield.example:two', 'no login'),
    'a login table': inThreeParts(
      'email;password\neve@other.example;one',
      'ada@larkfield.example;two',
      'x',
    ),
    httpx: inThreeParts(probe('a.example'), '{broken', probe('b.example')),
    subfinder: inThreeParts(found('a.larkfield.example'), '', found('b.larkfield.example')),
    'own hosts': inThreeParts('a.larkfield.example', '# remark', 'b.larkfield.example'),
  };

  test.each(Object.keys(FILES))('%s', async (name) => {
    const chunks = await chunksIn(FILES[name]);
    const whole = readFile(Buffer.from(FILES[name]), 'file', undefined, context);
    const inParts = summaryOf(
      chunks[0].format,
      chunks.map(({ drafts }) => drafts),
    );
    expect(chunks).toHaveLength(3);
    expect(inParts).toEqual(summaryOf(whole.format, [whole]));
    expect([inParts.signals, inParts.reports, inParts.scans].flat()).not.toEqual([]);
  });

  test('a JSON list with a record on each line is one document', async () => {
    const [first, second] = ['a', 'b'].map((id) => jsonLines(signalLine(id)));
    const chunks = await chunksIn(inThreeParts(`[\n${first},`, second, ']'));
    expect(chunks.map(({ drafts }) => [drafts.signals.length, drafts.skipped])).toEqual([[2, []]]);
  });
});

describe('importing one', () => {
  let portal: TestPortal;
  beforeAll(async () => {
    portal = await TestPortal.open();
  });
  afterAll(() => portal.close());

  const post = (route: string, body?: RequestInit['body'], headers?: Record<string, string>) =>
    portal.fetch(route, { method: 'POST', body, headers, duplex: 'half' });

  test('keeps the newest version of a repeated key, and a repeat changes nothing', async () => {
    const [earlier, later] = ['2026-01-01T00:00:00Z', '2026-02-01T00:00:00Z'];
    const file = inThreeParts(
      jsonLines(
        signalLine('tie', { title: 'repeat draft' }),
        signalLine('dated', { title: 'repeat newer', timestamp: later }),
      ),
      jsonLines(signalLine('tie', { title: 'repeat corrected' })),
      jsonLines(
        signalLine('dated', { title: 'repeat older', timestamp: earlier }),
        signalLine('tie', { title: 'repeat unusable', tlp: 'purple' }),
      ),
    );
    expect(await portal.import(file)).toMatchObject({
      added: 2,
      updated: 0,
      unchanged: 2,
      skipped: 1,
      problems: [{ record: 'line 40005' }],
    });
    expect(await portal.import(file)).toMatchObject({ added: 0, updated: 0, unchanged: 4 });
    expect(await portal.names('signals', 'repeat')).toEqual(['repeat corrected', 'repeat newer']);
  });

  test('says what it stored of a file that is cut short, and nothing of a damaged one', async () => {
    const noise = randomBytes(MEGABYTE).toString('hex');
    const [first, last] = ['cut first', 'cut last'].map((id) => jsonLines(signalLine(id)));
    const whole = gzipSync(inThreeParts(first, GAP, `# ${noise}\n${last}`), { level: 1 });

    const damaged = Buffer.concat([whole.subarray(0, -8), Buffer.alloc(8)]);
    expect(await portal.import(damaged)).toMatchObject({
      format: null,
      added: 0,
      error: { message: expect.stringContaining('damaged gzip') },
    });
    expect((await portal.import(whole.subarray(0, -5000), 'dump.gz')).error?.message).toMatch(
      /^dump.gz is truncated: its gzip data ends too early. It broke off after [\d,]+ lines: 1 added, 0 updated/,
    );
    expect(await portal.names('signals', 'cut')).toEqual(['cut first']);
    expect(await portal.import(whole)).toMatchObject({ added: 1, unchanged: 1, error: null });
  });

  test('refuses ambiguous dates in any part before it stores anything', async () => {
    const doubtful = signalLine('doubt two', { timestamp: '03/04/2026' });
    const file = inThreeParts(jsonLines(signalLine('doubt one')), '', jsonLines(doubtful));
    expect((await portal.import(file)).error?.message).toContain('ambiguous date');
    expect(await portal.total('signals', 'doubt')).toBe(0);
  });

  test('skips a line over the limit, and reads the files of a form that spills to disk', async () => {
    const long = signalLine('spill long', { text: 'x'.repeat(17 * MEGABYTE) });
    const reports = await portal.upload([
      new File([jsonLines(signalLine('spill a'))], 'before "é".jsonl'),
      new File([jsonLines(signalLine('spill b'), long, signalLine('spill c'))], 'folder/long'),
      new File([jsonLines(signalLine('spill d'))], 'after'),
    ]);
    expect(reports.map(({ file, added, problems }) => [file, added, problems])).toEqual([
      ['before "é".jsonl', 1, []],
      [
        'folder/long',
        2,
        [{ record: 'line 2', reason: 'It is over the limit of 16 MB for one line' }],
      ],
      ['after', 1, []],
    ]);
  });

  test('stores nothing of an upload that breaks off', async () => {
    const part = `--b\r\nContent-Disposition: form-data; name="f"; filename="f"\r\n\r\n`;
    const line = jsonLines(signalLine('dropped'));
    const form = { 'Content-Type': 'multipart/form-data; boundary=b' };
    async function* dropped(start: string) {
      yield Buffer.from(start);
      throw new Error('aborted');
    }
    const replies = [
      await post('imports', dropped(line)),
      await post('imports', dropped(part + line), form),
      await post('imports', part + line, form),
      await post('imports', `${part}${line}\r\n--b\r\n`, form),
      await post('imports', line, { 'Content-Type': 'multipart/form-data' }),
    ];
    for (const reply of replies) {
      expect(await reply.json()).toMatchObject({
        code: 'BadRequest',
        message: expect.stringContaining('Nothing was stored'),
      });
    }
    await portal.portal.idle();
    expect(await portal.total('signals', 'dropped')).toBe(0);
  });

  test('takes a file in pieces, from its sender alone, and keeps it sealed and nameless', async () => {
    const line = jsonLines(signalLine('pieces of eight'));
    const { upload } = JSON.parse(await (await post('imports/pieces', line.slice(0, 30))).text());
    const next = (offset: number) => `imports/pieces?upload=${upload}&offset=${offset}`;
    expect((await post(next(29), line.slice(29))).status).toBe(409);
    const other = new TestPortal(portal.portal, portal.database, {
      ...portal.principal,
      userId: 99,
    });
    expect((await other.send('POST', next(30))).status).toBe(404);
    expect((await other.send('POST', `imports?upload=${upload}`)).status).toBe(404);
    expect(await (await post(next(30), line.slice(30))).json()).toEqual({
      upload,
      size: line.length,
    });

    const folder = path.dirname(portal.database.file);
    expect(readdirSync(folder).filter((name) => name.startsWith('upload'))).toEqual([]);
    if (process.platform === 'linux') {
      const spools = openSpools(folder).map((file) => readFileSync(file, 'latin1'));
      expect(spools.map((text) => [text.length, text.includes('eight')])).toEqual([
        [line.length, false],
      ]);
    }

    const task = await portal.call('POST', `imports?upload=${upload}&name=dump`);
    const { result } = await portal.get(`metis/tasks/${task.id}`);
    expect(result.files).toMatchObject([{ file: 'dump', added: 1 }]);
    if (process.platform === 'linux') await expect.poll(() => openSpools(folder)).toEqual([]);
  });
});

/** Only its own process can still reach a file that has no name. */
function openSpools(folder: string) {
  return readdirSync('/proc/self/fd')
    .map((descriptor) => `/proc/self/fd/${descriptor}`)
    .filter((link) => {
      try {
        return readlinkSync(link).startsWith(path.join(folder, 'upload-'));
      } catch {
        return false;
      }
    });
}
