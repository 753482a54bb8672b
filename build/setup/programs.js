import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from './locations.js';

const STANDARD_ERROR = 2;

/**
 * Set-up talks on standard error, because standard output belongs to the command's result.
 * @param {string} message
 * @returns {void}
 */
export function announce(message) {
  process.stderr.write(`watchfloor: ${message}\n`);
}

/**
 * Every copy of a program on PATH, first match first.
 * @param {string} name
 * @returns {string[]}
 */
export function findOnPath(name) {
  const fileName = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, fileName)).filter((file) => existsSync(file));
}

/**
 * Runs one set-up step to its end, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runStep(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: projectRoot,
    stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR],
    ...options,
  });
  if (status !== 0) {
    const command = [path.basename(program), ...args].join(' ');
    throw new Error(`"${command}" failed: ${error?.message ?? `exit code ${status}`}`);
  }
}

/**
 * Runs npm on one folder, even from a script of `npm install --global` or `npm pack --dry-run`,
 * whose settings it would inherit.
 * @param {string[]} args
 * @param {string} cwd
 * @returns {void}
 */
export function runNpm(args, cwd) {
  const all = [...args, '--no-global', '--no-dry-run', '--no-audit', '--no-fund'];
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform === 'win32') runStep(['npm', ...all].join(' '), [], { shell: true, cwd });
  else runStep('npm', all, { cwd });
}

/**
 * What a program prints, or nothing if it cannot be run.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function outputOf(program, args) {
  const { stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return stdout ?? '';
}

/**
 * Hands the terminal to this or another Node, and resolves to its exit code.
 * @param {string} node
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runInForeground(node, args, options = {}) {
  const child = spawn(node, args, { stdio: 'inherit', ...options });
  /** @type {(signal: NodeJS.Signals) => void} */
  const forward = (signal) => {
    // Windows gives Ctrl+C to the child too, and there `kill` would end it before it can tidy up.
    if (process.platform !== 'win32' || signal !== 'SIGINT') child.kill(signal);
  };
  process.on('SIGINT', forward).on('SIGTERM', forward);
  return new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('exit', (code) => {
      process.off('SIGINT', forward).off('SIGTERM', forward);
      resolve(code ?? 1);
    });
  });
}

/**
 * The script behind a dependency's command. Running it with Node needs no shell on Windows.
 * @param {string} packageName
 * @param {string} [command]
 * @returns {string}
 */
export function toolScript(packageName, command = packageName) {
  const folder = path.join(projectRoot, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : bin[command]);
}
