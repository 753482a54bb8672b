import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { projectRoot } from '../support/real-data.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const COMMAND = `
  import { appendFileSync, existsSync } from 'node:fs';
  import { makeIfOutdated } from './build/setup/lock.js';
  await makeIfOutdated(() => existsSync('made'), () => {
    appendFileSync('begun', 'x');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
    appendFileSync('made', 'x');
  });
  console.log(existsSync('made'));`;

/** A checkout of its own, so that the lock is not that of the running tests. */
function checkout() {
  const cwd = scratchFolder();
  const inside = (name: string) => path.join(cwd, name);
  for (const name of ['package.json', 'build/setup']) {
    cpSync(path.join(projectRoot, name), inside(name), { recursive: true });
  }
  for (const name of ['src', '.cache']) mkdirSync(inside(name));
  const run = async () => {
    const options = ['--input-type=module', '--eval', COMMAND];
    return (await promisify(execFile)(process.execPath, options, { cwd })).stdout.trim();
  };
  return { run, inside, lock: inside('.cache/set-up.lock') };
}

test('commands that start together make a thing once, and all wait for it', async () => {
  const { run, inside, lock } = checkout();
  expect(await Promise.all([run(), run(), run()])).toEqual(['true', 'true', 'true']);
  expect(readFileSync(inside('begun'), 'utf8')).toBe('x');
  expect(existsSync(lock)).toBe(false);
});

test.each([
  ['whose holder has ended', () => String(spawnSync(process.execPath, ['--version']).pid)],
  ['that a power cut left empty', () => ''],
])('a lock %s is taken over', async (_, holder) => {
  const { run, lock } = checkout();
  writeFileSync(lock, holder());
  utimesSync(lock, 0, 0);
  expect(await run()).toBe('true');
});
