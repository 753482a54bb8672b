import { launch } from './launch.js';

/**
 * @param {import('../../src/cli/desktop-command.ts').DesktopRuntime} runtime
 * @returns {Promise<void>}
 */
export function launchCommandLine(runtime) {
  return launch(async () => {
    const { runCommandLine } = await import(new URL('../../out/main/cli.js', import.meta.url).href);
    return runCommandLine(process.argv.slice(2), runtime);
  });
}
