import path from 'node:path';
import { ensureBundle } from './bundle.js';
import { ensureDependencies } from './dependencies.js';
import { isCheckout } from './locations.js';
import { findSuitableNode, isSuitableNode } from './node-runtime.js';
import { announce, runInForeground } from './programs.js';

/**
 * Runs an entry script's work on a suitable Node in a built checkout, and sets the exit code.
 * Everything that this file imports has to load on Node 20 with no dependency installed.
 * @param {() => Promise<number>} work
 * @returns {Promise<void>}
 */
export async function launch(work) {
  try {
    if (!isSuitableNode(process.version)) {
      process.exitCode = await restartOn(await findSuitableNode());
      return;
    }
    if (isCheckout) {
      await ensureDependencies();
      await ensureBundle();
    }
    process.exitCode = await work();
  } catch (error) {
    announce(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}

/**
 * @param {string} node
 * @returns {Promise<number>}
 */
function restartOn(node) {
  process.env.PATH = [path.dirname(node), process.env.PATH].join(path.delimiter);
  return runInForeground(node, process.argv.slice(1));
}
