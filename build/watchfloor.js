#!/usr/bin/env node
import { launchCommandLine } from './setup/command-line.js';
import { prepareDesktop } from './setup/desktop-runtime.js';
import { projectRoot } from './setup/locations.js';

await launchCommandLine({ appFolder: projectRoot, prepareDesktop });
