import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from './locations.js';
import { makeIfOutdated } from './lock.js';
import { announce, runNpm } from './programs.js';

/** @returns {Promise<void>} */
export function ensureDependencies() {
  return makeIfOutdated(areInstalled, install);
}

/**
 * The folders of the packages that an installed Watchfloor needs, relative to the project.
 * @returns {string[]}
 */
export function runtimePackages() {
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder]) => folder);
}

/**
 * npm lists what it installed in a lock file of its own, so an install by hand counts too.
 * @returns {boolean}
 */
function areInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([folder, { version, optional }]) =>
      !folder || optional || installed[folder]?.version === version,
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, dev?: boolean, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const file = path.join(projectRoot, lockFile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @returns {void} */
function install() {
  announce('installing dependencies');
  // The native modules ship their binaries, so no install script has anything to do.
  runNpm(['ci', '--ignore-scripts', '--include=dev'], projectRoot);
}
