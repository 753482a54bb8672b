import { ensureBundle } from '../../build/setup/bundle.js';

/**
 * The worker as the app runs it. Node could run its TypeScript, but strips types with WebAssembly,
 * and V8 now and then crashes when many threads load and free that.
 */
export const workerFile = new URL('../../out/main/portal-worker.js', import.meta.url);

/** Vitest's global set-up, so that a run started by hand never tests a stale worker. */
export default ensureBundle;
