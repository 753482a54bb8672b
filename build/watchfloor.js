#!/usr/bin/env node
import { prepareDesktop } from './setup/desktop-runtime.js';
import { launch } from './setup/launch.js';
import { projectRoot } from './setup/locations.js';

await launch(async () => {
  const { runCommandLine } = await import(new URL('../out/main/cli.js', import.meta.url).href);
  return runCommandLine(process.argv.slice(2), { appFolder: projectRoot, prepareDesktop });
});
