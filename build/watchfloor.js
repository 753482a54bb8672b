#!/usr/bin/env node
import module from 'node:module';
import path from 'node:path';
import { launchCommandLine } from './setup/command-line.js';
import { prepareDesktop } from './setup/desktop-runtime.js';
import { projectRoot } from './setup/locations.js';

// The desktop's own cache. The variable passes it on to the worker thread. Node 20 has none.
const cache = module.enableCompileCache?.(path.join(projectRoot, 'out/main/compile-cache'));
if (cache?.directory) process.env.NODE_COMPILE_CACHE = cache.directory;

await launchCommandLine({ appFolder: projectRoot, prepareDesktop });
