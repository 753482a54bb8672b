import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { downloadNode, isSuitableNode } from '../../build/setup/node-runtime.js';
import { missingPackages } from '../../build/setup/system-packages.js';
import { scratchFolder } from '../support/scratch-folder.ts';

test('Node 24 and later are suitable', () => {
  expect(['v20.20.2', 'v24.0.0', '26.1.0', ''].map(isSuitableNode)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('a system package is missing unless it, or one that provides it, is installed', () => {
  const listing =
    'installed libasound2t64 libasound2 (= 1.2), other\nconfig-files xvfb \ninstalled libnss3 ';
  expect(missingPackages(['libasound2', 'libnss3', 'xvfb'], listing)).toEqual(['xvfb']);
});

/** A release folder on loopback, laid out as Node's own. */
async function serveRelease(folder: string, checksum?: string) {
  mkdirSync(path.join(folder, 'release/bin'), { recursive: true });
  writeFileSync(path.join(folder, 'release/bin/node'), 'the runtime');
  const archive = execFileSync('tar', ['-czf', '-', 'release'], { cwd: folder });
  const sum = checksum ?? createHash('sha256').update(archive).digest('hex');
  const sums = `0000  node-v24.0.0-other.tar.gz\n${sum}  node-v24.0.0-${process.platform}-${process.arch}.tar.gz\n`;
  const server = createServer(({ url }, response) =>
    response.end(url?.endsWith('.txt') ? sums : archive),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const address = server.address();
  return `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`;
}

describe.skipIf(process.platform === 'win32')('a private copy of Node', () => {
  test('is unpacked from the build for this system', async () => {
    const folder = scratchFolder();
    await downloadNode(await serveRelease(folder), path.join(folder, 'node'));
    expect(readFileSync(path.join(folder, 'node/bin/node'), 'utf8')).toBe('the runtime');
  });

  test('is refused if its checksum is wrong', async () => {
    const folder = scratchFolder();
    const download = downloadNode(await serveRelease(folder, 'beef'), path.join(folder, 'node'));
    await expect(download).rejects.toThrow('does not match its published checksum');
    expect(existsSync(path.join(folder, 'node'))).toBe(false);
  });
});
