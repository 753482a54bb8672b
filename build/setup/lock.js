import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cacheFolder } from './locations.js';

const lockFile = path.join(cacheFolder, 'set-up.lock');
const LONGEST_WRITE_MS = 5000;

/**
 * Runs `make` unless its result is current. Commands that start together take turns, so that none
 * of them runs on a half-made result.
 * @param {() => boolean} isCurrent
 * @param {() => void} make
 * @returns {Promise<void>}
 */
export async function makeIfOutdated(isCurrent, make) {
  if (isCurrent()) return;
  while (!takeLock()) await sleep(200);
  try {
    if (!isCurrent()) make();
  } finally {
    rmSync(lockFile, { force: true });
  }
}

/** @returns {boolean} */
function takeLock() {
  mkdirSync(cacheFolder, { recursive: true });
  try {
    writeFileSync(lockFile, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    if (isAbandoned()) rmSync(lockFile, { force: true });
    return false;
  }
}

/**
 * A lock that has just been released is not abandoned: by now the file may be the next holder's.
 * @returns {boolean}
 */
function isAbandoned() {
  try {
    const holder = readFileSync(lockFile, 'utf8');
    // It is empty for a moment while it is made, and for good if the power failed in that moment.
    if (holder === '') return Date.now() - statSync(lockFile).mtimeMs > LONGEST_WRITE_MS;
    process.kill(Number(holder), 0);
    return false;
  } catch (error) {
    return codeOf(error) !== 'ENOENT';
  }
}

/**
 * @param {unknown} error
 * @returns {unknown}
 */
function codeOf(error) {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}
