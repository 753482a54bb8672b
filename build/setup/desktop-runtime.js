import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { ensureElectron } from './electron-runtime.js';
import { announce } from './programs.js';
import {
  DESKTOP_PACKAGES,
  ensureSystemPackages,
  VIRTUAL_DISPLAY_PACKAGES,
} from './system-packages.js';

/**
 * Gets all that Electron needs to open a window, and returns its executable. On Linux with no
 * display this starts a virtual one, which lasts as long as this process.
 * @param {string[]} [extraPackages]
 * @returns {Promise<string>}
 */
export async function prepareDesktop(extraPackages = []) {
  const displayPackages = hasDisplay() ? [] : VIRTUAL_DISPLAY_PACKAGES;
  ensureSystemPackages([...DESKTOP_PACKAGES, ...displayPackages, ...extraPackages]);
  const electron = ensureElectron();
  await ensureDisplay();
  return electron;
}

/** @returns {Promise<void>} */
export async function ensureDisplay() {
  if (hasDisplay()) return;
  process.env.DISPLAY = await startVirtualDisplay();
  announce(`there is no display, so windows open on the virtual display ${process.env.DISPLAY}`);
}

/** @returns {boolean} */
export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** @returns {Promise<string>} */
export function startVirtualDisplay() {
  // Xvfb picks a free display number and writes it to the descriptor that -displayfd names.
  const args = ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.once('exit', () => server.kill());
  return new Promise((resolve, reject) => {
    /** @type {() => void} */
    const fail = () => reject(new Error('there is no display, and Xvfb could not be started'));
    server.once('error', fail).once('exit', fail);
    // The line comes in two writes, and Xvfb exits if the pipe is closed between them.
    createInterface({ input: server.stdout }).once('line', (number) => {
      server.stdout.destroy();
      server.unref();
      resolve(`:${number}`);
    });
  });
}
