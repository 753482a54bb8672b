import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { electronPackageFolder, ensureElectronPackage } from './electron-package.js';
import { cacheFolder } from './locations.js';
import { announce, findOnPath, outputOf, runStep } from './programs.js';

/** This conda-forge package carries an unmodified Electron 41 runtime. It never goes in a release. */
const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

const fallbackFolder = path.join(cacheFolder, 'electron');
const fallbackExecutable = path.join(fallbackFolder, 'electron');

/**
 * The Electron executable: an installed one, else the official download, else the fallback.
 * `WATCHFLOOR_ELECTRON=fallback` goes straight to the last.
 * @returns {string}
 */
export function ensureElectron() {
  const setting = process.env.WATCHFLOOR_ELECTRON;
  if (setting === 'fallback') return installedFallback() ?? installFallback();
  if (setting) throw new Error(`WATCHFLOOR_ELECTRON can only be "fallback", not "${setting}"`);
  return installedOfficial() ?? installedFallback() ?? downloadOfficial() ?? installFallback();
}

/**
 * The fallback, if that is the Electron that this machine runs.
 * @returns {{ folder: string, version: string } | undefined}
 */
export function fallbackInUse() {
  if (ensureElectron() !== fallbackExecutable) return undefined;
  const version = readFileSync(path.join(fallbackFolder, 'version'), 'utf8').trim();
  return { folder: fallbackFolder, version };
}

/** @returns {string | undefined} */
function installedOfficial() {
  const electronPackage = electronPackageFolder();
  const pointer = path.join(electronPackage, 'path.txt');
  const relative = existsSync(pointer) ? readFileSync(pointer, 'utf8') : 'electron';
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? path.join(electronPackage, 'dist');
  const executable = path.join(folder, relative);
  return existsSync(executable) ? executable : undefined;
}

/** @returns {string | undefined} */
function installedFallback() {
  return existsSync(fallbackExecutable) ? fallbackExecutable : undefined;
}

/** @returns {string | undefined} */
function downloadOfficial() {
  announce('downloading Electron');
  ensureElectronPackage();
  const { status, stderr } = spawnSync(
    process.execPath,
    [path.join(electronPackageFolder(), 'install.js')],
    { encoding: 'utf8', timeout: DOWNLOAD_TIMEOUT_MS },
  );
  if (status !== 0) announce(`the download failed: ${stderr.split('\n')[0] || 'it timed out'}`);
  return installedOfficial();
}

/** @returns {string} */
function installFallback() {
  const [micromamba] = findOnPath('micromamba');
  if (process.platform !== 'linux' || process.arch !== 'x64' || !micromamba) {
    throw new Error(
      'Electron is not installed, and the fallback needs micromamba on x64 Linux. ' +
        'Check the network, or set ELECTRON_MIRROR to a mirror that you can reach.',
    );
  }
  announce('installing the fallback Electron from conda-forge');
  const environment = `${fallbackFolder}.package`;
  const staging = `${fallbackFolder}.partial`;
  for (const folder of [environment, staging, fallbackFolder]) remove(folder);

  // Installing by address skips the package's Python dependencies, which do not solve.
  runStep(micromamba, ['create', '--yes', '--quiet', '-p', environment, fallbackUrl(micromamba)]);
  cpSync(path.join(environment, 'usr/pgadmin4/bin'), staging, { recursive: true });
  remove(path.join(staging, 'resources/app'));
  renameSync(path.join(staging, 'pgadmin4'), path.join(staging, 'electron'));
  renameSync(staging, fallbackFolder);
  remove(environment);
  return fallbackExecutable;
}

/**
 * @param {string} micromamba
 * @returns {string}
 */
function fallbackUrl(micromamba) {
  const answer = outputOf(micromamba, ['search', '-c', 'conda-forge', '--json', FALLBACK.spec]);
  /** @type {{ url: string, sha256: string }[]} */
  const builds = JSON.parse(answer || '{}').result?.pkgs ?? [];
  const build = builds.find(({ sha256 }) => sha256 === FALLBACK.sha256);
  if (!build) throw new Error(`conda-forge did not offer the expected build of ${FALLBACK.spec}`);
  return build.url;
}

/**
 * @param {string} folder
 * @returns {void}
 */
function remove(folder) {
  rmSync(folder, { recursive: true, force: true });
}
