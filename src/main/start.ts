// The main process's entry point. It imports little, because only what follows can be cached.
import { enableCompileCache, flushCompileCache } from 'node:module';
import path from 'node:path';

// Beside the bundle, since whoever can write compiled code there could change the bundle itself.
// An installed app's archive cannot be written, so it has no cache.
const { directory } = enableCompileCache(path.join(import.meta.dirname, 'compile-cache'));
// The portal's process and its worker inherit this.
if (directory) process.env.NODE_COMPILE_CACHE = directory;

await import('./desktop.ts');
flushCompileCache();
