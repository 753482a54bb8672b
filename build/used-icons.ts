import { globSync, readFileSync } from 'node:fs';
import { getIconPaths, IconNames, IconSize } from '@blueprintjs/icons';
import type { Plugin } from 'vite';

const MODULE = 'virtual:used-icons';
const SOURCES = 'src/{renderer,shared}/**/*.{ts,tsx}';
const QUOTED_NAME = /(?<=['"])[a-z\d-]+(?=['"])/g;

/** A module with the paths of each icon whose name the source quotes: a fifth of Blueprint's. */
export function usedIcons(): Plugin {
  return {
    name: 'used-icons',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(pathsInUse())}` : null),
  };
}

function pathsInUse(): [name: string, paths: string[]][] {
  const texts = globSync(SOURCES).map((file) => readFileSync(file, 'utf8'));
  const quoted = new Set(texts.flatMap((text) => text.match(QUOTED_NAME) ?? []));
  const names = new Set(Object.values(IconNames).filter((name) => quoted.has(name)));
  return [...names].map((name) => [name, getIconPaths(name, IconSize.STANDARD)]);
}
