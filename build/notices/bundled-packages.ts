import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { projectRoot, readManifest } from '../setup/locations.js';
import { packageNotice } from './package-notice.ts';

const NOTICES_FILE = path.join(projectRoot, 'out', 'third-party-notices.txt');
const PREFACE_FILE = path.join(projectRoot, 'build', 'notices', 'preface.txt');
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = '='.repeat(80);

/**
 * Lists the packages that reach the bundle, and the native ones beside it. Give the same plugin to
 * each build: it writes all that it has seen, so the last one leaves the whole list.
 */
export function thirdPartyNotices(): Plugin {
  const natives = Object.keys(readManifest().dependencies);
  const folders = new Set(natives.map((name) => path.join(projectRoot, 'node_modules', name)));
  return {
    name: 'third-party-notices',
    writeBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : [],
      );
      for (const folder of sources.flatMap(packageFolderOf)) folders.add(folder);
      const notices = new Set([...folders].map(packageNotice).toSorted());
      const sections = [readFileSync(PREFACE_FILE, 'utf8').trim(), ...notices];
      writeFileSync(NOTICES_FILE, `${sections.join(`\n\n${RULE}\n`)}\n`);
    },
  };
}

function packageFolderOf(source: string): string[] {
  // The bundler marks a module that a plugin has wrapped with a leading null.
  const file = source.replaceAll('\0', '').replaceAll('\\', '/');
  const [folder] = PACKAGE_FOLDER.exec(file) ?? [];
  if (!folder) return [];
  if (existsSync(path.join(folder, 'package.json'))) return [path.normalize(folder)];
  // Code that a package has copied into itself comes under that package's notice.
  return packageFolderOf(folder.slice(0, folder.lastIndexOf('/node_modules/')));
}
