import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../support/real-data.ts';

const BUILT = path.join(projectRoot, 'out/main');
const STATIC_IMPORT = /^(?:import|export) (?:[^"]* from )?"\.\/([^"]+)";$/gm;
/** Each is 200 KB or more, and one ordinary import would load it before the first window. */
const LATE = ['everyday-words', 'opensearch', 'saml-provider', 'create-updater', 'mail-composer'];

function chunksNamed(name: string) {
  return readdirSync(BUILT).filter((file) => file.startsWith(name) && file.endsWith('.js'));
}

function loadedWith(entries: string[]) {
  const loaded = new Set(entries);
  for (const file of loaded) {
    const code = readFileSync(path.join(BUILT, file), 'utf8');
    for (const [, imported] of code.matchAll(STATIC_IMPORT)) loaded.add(imported);
  }
  return [...loaded];
}

test.each(LATE)('the desktop and its portal start without %s', (name) => {
  const atStart = loadedWith([...chunksNamed('desktop'), ...chunksNamed('portal-process')]);
  expect(atStart).toEqual(expect.arrayContaining(chunksNamed('portal-start')));
  // Code that is needed at the start is moved into the start's own chunks, and has none of its own.
  expect(chunksNamed(name).filter((file) => !atStart.includes(file))).not.toEqual([]);
});
