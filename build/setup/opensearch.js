import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cacheFolder } from './locations.js';
import { announce, findOnPath, runStep } from './programs.js';
import { ensureSystemPackages } from './system-packages.js';

const PACKAGE = 'opensearch=2.19.1';
/** The JDK that comes with the package does not start it. */
const JAVA_PACKAGE = 'openjdk-17-jre-headless';
const JAVA_FOLDERS = '/usr/lib/jvm';
/** OpenSearch refuses to run as root. */
const NOBODY = 65_534;
const START_TIMEOUT_MS = 300_000;

const installed = path.join(cacheFolder, 'opensearch');

/**
 * Starts a one-node cluster on a free loopback port, in a scratch folder.
 * @param {string} heap Such as "2g".
 * @param {string[]} [javaOptions]
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startOpenSearch(heap, javaOptions = []) {
  if (!existsSync(installed)) install();
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  const home = scratchHome(user);
  const settings = [
    'discovery.type=single-node',
    'network.host=127.0.0.1',
    'http.port=0',
    'transport.port=0',
    'node.portsfile=true',
    'cluster.routing.allocation.disk.threshold_enabled=false',
  ];
  const env = {
    PATH: process.env.PATH,
    OPENSEARCH_JAVA_HOME: javaHome(),
    OPENSEARCH_JAVA_OPTS: [`-Xms${heap}`, `-Xmx${heap}`, ...javaOptions].join(' '),
    OPENSEARCH_TMPDIR: home,
  };
  announce('starting OpenSearch');
  const args = settings.map((setting) => `-E${setting}`);
  const server = spawn(path.join(home, 'bin/opensearch'), args, {
    ...user,
    env,
    cwd: home,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  /** @type {() => Promise<void>} */
  const stop = async () => {
    server.kill('SIGKILL');
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  try {
    return { url: await untilServing(home, server), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** @returns {void} */
function install() {
  const [micromamba] = findOnPath('micromamba');
  if (!micromamba) {
    throw new Error(
      'Installing OpenSearch needs micromamba. Or set WATCHFLOOR_TEST_OPENSEARCH to a cluster.',
    );
  }
  announce('installing OpenSearch from conda-forge');
  const environment = `${installed}.package`;
  rmSync(environment, { recursive: true, force: true });
  runStep(micromamba, [
    'create',
    '--yes',
    '--quiet',
    '--no-deps',
    '-p',
    environment,
    '-c',
    'conda-forge',
    PACKAGE,
  ]);
  renameSync(path.join(environment, 'libexec/opensearch'), installed);
  rmSync(environment, { recursive: true, force: true });
}

/**
 * A copy, because the server writes beside itself, and its user may not reach the checkout.
 * @param {{ uid: number, gid: number } | undefined} user
 * @returns {string}
 */
function scratchHome(user) {
  const home = mkdtempSync(path.join(tmpdir(), 'watchfloor-opensearch-'));
  cpSync(installed, home, { recursive: true });
  for (const folder of ['plugins', 'logs']) mkdirSync(path.join(home, folder), { recursive: true });
  if (!user) return home;
  const names = readdirSync(home, { recursive: true, encoding: 'utf8' });
  for (const name of ['', ...names]) chownSync(path.join(home, name), user.uid, user.gid);
  return home;
}

/** @returns {string} */
function javaHome() {
  if (process.env.OPENSEARCH_JAVA_HOME) return process.env.OPENSEARCH_JAVA_HOME;
  ensureSystemPackages([JAVA_PACKAGE]);
  const names = existsSync(JAVA_FOLDERS) ? readdirSync(JAVA_FOLDERS) : [];
  const name = names.find((each) => each.startsWith('java-17-openjdk'));
  if (!name) throw new Error('OpenSearch needs Java 17. Set OPENSEARCH_JAVA_HOME to its folder.');
  return path.join(JAVA_FOLDERS, name);
}

/**
 * @param {string} home
 * @param {import('node:child_process').ChildProcess} server
 * @returns {Promise<string>}
 */
async function untilServing(home, server) {
  const portsFile = path.join(home, 'logs/http.ports');
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!existsSync(portsFile)) {
    if (server.exitCode !== null || Date.now() > deadline)
      throw new Error('OpenSearch did not start');
    await sleep(200);
  }
  const url = `http://${readFileSync(portsFile, 'utf8').trim()}`;
  await fetch(`${url}/_cluster/health?wait_for_status=yellow&timeout=120s`);
  return url;
}
