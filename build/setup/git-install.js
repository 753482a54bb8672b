import { cpSync, existsSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { runtimePackages } from './dependencies.js';
import { projectRoot } from './locations.js';

/**
 * To install from git, npm runs a second install in a temporary clone. That one inherits --global,
 * so it replaces the package's global folder with a link to the clone. The first then unpacks
 * through the link, deletes the clone and reports success. This puts the folder back as the first
 * left it, with only the dependencies in it.
 * https://github.com/npm/cli/issues/4148
 * @returns {void}
 */
export function mendGlobalGitInstall() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !path.basename(projectRoot).startsWith('git-clone')) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = path.join(prefix, modules, 'watchfloor');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(projectRoot)) return;
  unlinkSync(installed);
  for (const folder of runtimePackages()) {
    cpSync(path.join(projectRoot, folder), path.join(installed, folder), { recursive: true });
  }
}
