// npm runs this after `npm install` in a checkout, before it packs one, and to install from git.
import { mendGlobalGitInstall } from './setup/git-install.js';
import { launch } from './setup/launch.js';

// Launching installs what is missing and builds `out/`.
await launch(() => {
  mendGlobalGitInstall();
  return Promise.resolve(0);
});
