import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/** An installed package ships its bundle and no source, so it has nothing to install or build. */
export const isCheckout = existsSync(path.join(projectRoot, 'src'));

/** Holds downloaded runtimes. An installed package's own folder may be read-only. */
export const cacheFolder = isCheckout
  ? path.join(projectRoot, '.cache')
  : path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'watchfloor');

/** The packaged app's name on Linux, where plain `watchfloor` is the command line. */
export const LINUX_EXECUTABLE = 'watchfloor-desktop';

/** @returns {Record<'dependencies' | 'devDependencies', Record<string, string>>} */
export function readManifest() {
  return JSON.parse(readFileSync(path.join(projectRoot, 'package.json'), 'utf8'));
}
