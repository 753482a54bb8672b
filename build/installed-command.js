// The command line that an installer carries in resources/cli. It runs on the machine's own Node,
// since the app's fuses stop it from acting as one, and starts that app for windows and PDFs.
import path from 'node:path';
import { launchCommandLine } from './setup/command-line.js';
import { ensureDisplay } from './setup/desktop-runtime.js';
import { LINUX_EXECUTABLE, projectRoot } from './setup/locations.js';

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { win32: 'Watchfloor.exe', darwin: 'MacOS/Watchfloor' };

await launchCommandLine({
  async prepareDesktop() {
    await ensureDisplay();
    return path.join(projectRoot, '../..', EXECUTABLES[process.platform] ?? LINUX_EXECUTABLE);
  },
});
