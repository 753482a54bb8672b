import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from './locations.js';
import { makeIfOutdated } from './lock.js';
import { announce, runStep, toolScript } from './programs.js';

const INPUTS = [
  'src',
  'build/notices',
  'build/start-chunks.ts',
  'build/used-icons.ts',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
];
const stampFile = path.join(projectRoot, 'out', 'source-digest');

/**
 * Builds `out/`, unless it was built from exactly this source.
 * @returns {Promise<void>}
 */
export function ensureBundle() {
  const digest = sourceDigest();
  return makeIfOutdated(
    () => existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest,
    () => {
      announce('building');
      rmSync(stampFile, { force: true });
      runStep(process.execPath, [toolScript('electron-vite'), 'build', '--logLevel', 'warn']);
      writeFileSync(stampFile, digest);
    },
  );
}

/** @returns {string} */
function sourceDigest() {
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(path.join(projectRoot, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} entry Relative to the project.
 * @returns {string[]}
 */
function filesUnder(entry) {
  const location = path.join(projectRoot, entry);
  if (!statSync(location).isDirectory()) return [entry];
  return readdirSync(location)
    .toSorted()
    .flatMap((name) => filesUnder(path.join(entry, name)));
}
