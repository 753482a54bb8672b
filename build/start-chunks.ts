import path from 'node:path';
import type { Rolldown } from 'vite';

const DESKTOP = path.resolve('src/main/desktop.ts');
const PORTAL = path.resolve('src/portal/portal-process.ts');

type Modules = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

/**
 * Left alone, the bundler makes a chunk for each set of entry points that share some code, and the
 * portal starts by loading 70 files. This puts all that it starts with into two.
 */
export function startChunks(): Rolldown.CodeSplittingGroup[] {
  return [chunkOf('common-start', [DESKTOP, PORTAL]), chunkOf('portal-start', [PORTAL])];
}

/** The modules that all of some entry points start with, unless an earlier chunk has them. */
function chunkOf(name: string, entries: string[]): Rolldown.CodeSplittingGroup {
  let starts: Set<string>[] | undefined;
  return {
    debugName: name,
    name(id, modules) {
      starts ??= entries.map((entry) => importsOf(entry, modules));
      return starts.every((start) => start.has(id)) ? name : null;
    },
  };
}

/** Every module that is loaded with an entry point, apart from itself. */
function importsOf(entry: string, modules: Modules): Set<string> {
  // The bundler's ids have forward slashes, on Windows too.
  const found = new Set(modules.getModuleInfo(entry.replaceAll('\\', '/'))?.importedIds);
  for (const id of found) {
    for (const imported of modules.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  }
  return found;
}
