// Each limit on a file in docs/limits.md is refused by name.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { collectingPortal } from '../support/collecting.ts';
import { LARKFIELD } from '../support/invented-hosts.ts';
import { jsonLines, rssFeed, signalLine } from '../support/invented-signals.ts';
import { peakMegabytesIn, REPORT_PEAK } from '../support/peak-memory.ts';
import { projectRoot } from '../support/real-data.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const MEGABYTE = 2 ** 20;
const MEMORY_CAP_MEGABYTES = 700;
const SIGNAL = `${jsonLines(signalLine('first'))}\n`;

/** Gzip members can be joined, so a bomb of any size costs one small compression. */
function bomb(start: string, filling: string, megabytes = 4096) {
  const member = gzipSync(Buffer.alloc(4 * MEGABYTE, filling));
  return Buffer.concat([gzipSync(start), ...Array<Buffer>(megabytes / 4).fill(member)]);
}

function entityBomb() {
  const levels = Array.from(
    { length: 12 },
    (_, at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`,
  );
  const declared = `<!DOCTYPE rss [<!ENTITY e0 "lol">${levels.join('')}]><rss`;
  return rssFeed('<item><title>&e12;</title></item>').replace('<rss', declared);
}

test('the command refuses each bomb by name, stores nothing, and stays under a memory cap', async () => {
  const files: [name: string, content: string | Buffer, refusal: string][] = [
    ['document', bomb('[', ' '), 'over the limit of 256 MB for one document once unzipped'],
    ['smaller-document', bomb('[', '{},', 80), 'over the limit of 500 times its own size'],
    ['blank-lines', bomb(SIGNAL, '\n'), 'has a run of blank lines over the limit of 16 MB'],
    ['endless-line', bomb(SIGNAL, 'x'), 'has a line far over the limit of 16 MB for one line'],
    ['endless-lines', bomb(SIGNAL, '{}\n'), 'over the limit of 500 times its own size'],
    ['short-lines', bomb('', 'x\n', 20), 'over the limit of 2,000,000 lines for one document'],
    ['deep-json', '['.repeat(MEGABYTE), 'deeper than the limit of 200 levels'],
    ['deep-xml', rssFeed('<a>'.repeat(MEGABYTE)), 'deeper than the limit of 200 levels'],
    ['entities', entityBomb(), 'declares XML entities'],
  ];
  const folder = scratchFolder();
  for (const [name, content] of files) writeFileSync(path.join(folder, name), content);
  const command = [
    path.join(projectRoot, 'build/watchfloor.js'),
    '--data',
    'data',
    'import',
    '--json',
  ];
  const { stdout, stderr } = await new Promise<Record<string, string>>((resolve) => {
    const args = [REPORT_PEAK, ...command, ...files.map(([name]) => name)];
    execFile(process.execPath, args, { cwd: folder }, (_, out, err) =>
      resolve({ stdout: out, stderr: err }),
    );
  });

  expect(JSON.parse(stdout)).toMatchObject({
    added: 0,
    errors: files.map(([, , refusal]) => expect.stringContaining(refusal)),
  });
  expect(peakMegabytesIn(stderr)).toBeLessThan(MEMORY_CAP_MEGABYTES);
});

test("a collector's download is held to the same limits", async () => {
  const { server, portal, collect } = await collectingPortal();
  await portal.call('PUT', 'profile', { brands: [LARKFIELD] });
  server.on('harbour.example/list', () => ({ body: bomb('', '\n', 80) }));
  server.on('harbour.example/feed', () => ({ body: bomb('<rss>', ' ', 80) }));
  const runs = [
    await collect('phishing', { lists: ['https://harbour.example/list'] }),
    await collect('news', { feeds: ['https://harbour.example/feed'] }),
  ];
  for (const { last_error: error } of runs) {
    expect(error).toContain('harbour.example is over the limit of 500 times its own size');
  }
});
