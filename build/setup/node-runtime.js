import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { cacheFolder } from './locations.js';
import { announce, findOnPath, outputOf, runStep } from './programs.js';

const NODE_MAJOR = 24;
const isWindows = process.platform === 'win32';
const privateNodeFolder = path.join(cacheFolder, 'node');

/**
 * @param {string} version As `node --version` prints it.
 * @returns {boolean}
 */
export function isSuitableNode(version) {
  return Number.parseInt(version.replace(/^v/, ''), 10) >= NODE_MAJOR;
}

/**
 * A Node that can run Watchfloor: an installed one, or else a private copy.
 * @returns {Promise<string>}
 */
export async function findSuitableNode() {
  const privateNode = nodeIn(privateNodeFolder);
  const installed = [privateNode, ...findOnPath('node'), ...nodesFromNvm()].find((node) =>
    isSuitableNode(outputOf(node, ['--version'])),
  );
  if (installed) return installed;

  announce(`Node ${process.version} is too old; fetching a private copy of Node ${NODE_MAJOR}`);
  rmSync(privateNodeFolder, { recursive: true, force: true });
  const [micromamba] = findOnPath('micromamba');
  if (micromamba) {
    const target = ['-p', privateNodeFolder, '-c', 'conda-forge', `nodejs=${NODE_MAJOR}`];
    runStep(micromamba, ['create', '--yes', '--quiet', ...target]);
  } else {
    await downloadNode(`https://nodejs.org/dist/latest-v${NODE_MAJOR}.x`, privateNodeFolder);
  }
  return privateNode;
}

/**
 * Unpacks this system's build from a Node release folder, after checking its SHA-256.
 * @param {string} releaseUrl
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function downloadNode(releaseUrl, folder) {
  const ending = isWindows
    ? `-win-${process.arch}.zip`
    : `-${process.platform}-${process.arch}.tar.gz`;
  const checksums = (await download(`${releaseUrl}/SHASUMS256.txt`)).toString();
  const line = checksums.split('\n').find((entry) => entry.endsWith(ending));
  const [checksum, fileName] = line?.split(/\s+/) ?? [];
  if (!fileName) throw new Error(`Node ${NODE_MAJOR} has no build ending in ${ending}`);

  const archive = await download(`${releaseUrl}/${fileName}`);
  if (createHash('sha256').update(archive).digest('hex') !== checksum) {
    throw new Error(`${fileName} does not match its published checksum`);
  }

  const staging = `${folder}.partial`;
  const archiveFile = path.join(staging, 'archive');
  mkdirSync(staging, { recursive: true });
  writeFileSync(archiveFile, archive);
  // Windows' own tar reads zip files; the one that comes with Git does not.
  const tar = isWindows ? path.join(process.env.SystemRoot ?? '', 'System32', 'tar.exe') : 'tar';
  runStep(tar, ['-xf', archiveFile, '--strip-components=1'], { cwd: staging });
  rmSync(archiveFile);
  renameSync(staging, folder);
}

/**
 * @param {string} url
 * @returns {Promise<Buffer>}
 */
async function download(url) {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(`could not download ${url}; install Node ${NODE_MAJOR} and try again`);
  }
  return Buffer.from(await response.arrayBuffer());
}

/** @returns {string[]} */
function nodesFromNvm() {
  const nvmFolder = process.env.NVM_DIR ?? path.join(homedir(), '.nvm');
  const versions = process.env.NVM_HOME ?? path.join(nvmFolder, 'versions', 'node');
  if (!existsSync(versions)) return [];
  return readdirSync(versions)
    .filter(isSuitableNode)
    .map((version) => nodeIn(path.join(versions, version)));
}

/**
 * @param {string} folder
 * @returns {string}
 */
function nodeIn(folder) {
  return isWindows ? path.join(folder, 'node.exe') : path.join(folder, 'bin', 'node');
}
