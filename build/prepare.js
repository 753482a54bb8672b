// npm runs this after `npm install` in a checkout, before it packs one, and to install from git.
import { launch } from './setup/launch.js';

// Set-up is all that is wanted: it installs what is missing and builds `out/`.
await launch(() => Promise.resolve(0));
