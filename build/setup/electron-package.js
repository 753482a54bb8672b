import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cacheFolder, isCheckout, projectRoot, readManifest } from './locations.js';
import { runNpm } from './programs.js';

/**
 * Electron is a dev dependency, because electron-builder allows no other kind and a server needs
 * none. So an installed package fetches it when it is first wanted, into the cache.
 * @returns {string}
 */
export function electronPackageFolder() {
  return path.join(isCheckout ? projectRoot : privateProject(), 'node_modules', 'electron');
}

/** @returns {void} */
export function ensureElectronPackage() {
  if (existsSync(electronPackageFolder())) return;
  mkdirSync(cacheFolder, { recursive: true });
  const staging = mkdtempSync(`${privateProject()}.partial-`);
  try {
    const manifest = { dependencies: { electron: wantedVersion() } };
    writeFileSync(path.join(staging, 'package.json'), JSON.stringify(manifest));
    runNpm(['install', '--ignore-scripts'], staging);
    // Another command may have got there first.
    if (!existsSync(privateProject())) renameSync(staging, privateProject());
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** @returns {string} */
function privateProject() {
  return path.join(cacheFolder, `electron-${wantedVersion()}`);
}

/** @returns {string} */
function wantedVersion() {
  return String(readManifest().devDependencies.electron).replace(/^[~^]/, '');
}
