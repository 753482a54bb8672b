// `npm test` runs every check. `npm test -- unit ARGS...` runs one, and passes ARGS to its tool.
import { hasDisplay, prepareDesktop } from './setup/desktop-runtime.js';
import { launch } from './setup/launch.js';
import { projectRoot } from './setup/locations.js';
import { announce, runInForeground, toolScript } from './setup/programs.js';
import { TEST_PACKAGES } from './setup/system-packages.js';

/** @type {Record<string, () => string[] | Promise<string[]>>} */
const CHECKS = {
  lint: () => [toolScript('oxlint'), '--deny-warnings'],
  format: () => [toolScript('prettier'), '--check', '--log-level', 'warn', '.'],
  types: () => [toolScript('typescript', 'tsc'), '--build'],
  unit: () => [toolScript('vitest'), 'run'],
  e2e: async () => {
    if (!hasDisplay()) process.env.WATCHFLOOR_TEST_DISPLAYS = 'virtual';
    process.env.ELECTRON_EXEC_PATH = await prepareDesktop(TEST_PACKAGES);
    return [toolScript('@playwright/test', 'playwright'), 'test'];
  },
};

await launch(async () => {
  const [chosen, ...toolArgs] = process.argv.slice(2);
  const checks = Object.entries(CHECKS).filter(([name]) => !chosen || name === chosen);
  if (checks.length === 0) {
    throw new Error(`"${chosen}" is not one of: ${Object.keys(CHECKS).join(', ')}`);
  }
  for (const [name, commandFor] of checks) {
    announce(`checking: ${name}`);
    const command = [...(await commandFor()), ...toolArgs];
    const exitCode = await runInForeground(process.execPath, command, { cwd: projectRoot });
    if (exitCode !== 0) return exitCode;
  }
  return 0;
});
