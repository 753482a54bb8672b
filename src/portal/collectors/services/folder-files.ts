import { constants, realpathSync, statSync, type Stats } from 'node:fs';
import { lstat, open, readdir } from 'node:fs/promises';
import path from 'node:path';
import { textOf } from '#shared/properties.ts';
import type { CollectorHost } from '../host.ts';
import type { Run } from '../run.ts';

const MOST_ENTRIES = 20_000;
/** Hidden files, the system's own, and downloads that have not finished. */
const PASSED_OVER = /^[.~]|^(?:thumbs\.db|desktop\.ini)$|\.(?:part|partial|crdownload|tmp)$/i;

export interface FoundFile {
  path: string;
  /** Its path from the watched folder. */
  name: string;
  size: number;
  changedAt: number;
  version: string;
}

/** A team portal's administrator need not be its machine's, so must not read just any file there. */
export function problemWithFolder(folder: string, host: CollectorHost): string | undefined {
  const { confinement } = host;
  if (confinement && !confinement.root) {
    return 'This portal watches no folders. Whoever runs it can allow one with --watch-root.';
  }
  if (!path.isAbsolute(folder)) return "It needs a folder's whole path.";
  const real = realFolder(folder);
  if (!confinement?.root) return real ? undefined : 'The folder is not there, or cannot be read.';
  // One answer for both cases, so that this does not tell what exists outside the root.
  const root = realFolder(confinement.root);
  const isAllowed = real && root && path.join(real, path.sep).startsWith(path.join(root, path.sep));
  return isAllowed ? undefined : `It must be a folder within ${confinement.root}.`;
}

function realFolder(folder: string): string | undefined {
  try {
    return statSync(folder).isDirectory() ? realpathSync.native(folder) : undefined;
  } catch {
    return undefined;
  }
}

/** Links are not followed, since one could lead anywhere on the machine. */
export async function filesIn(top: string, run: Run): Promise<FoundFile[]> {
  const files: FoundFile[] = [];
  const names = (await readdir(top).catch(unreadable('The folder'))).toSorted();
  // The list grows as folders are found in it.
  for (const name of names) {
    if (names.length > MOST_ENTRIES) {
      throw new Error(`The folder has over ${MOST_ENTRIES.toLocaleString('en-GB')} files.`);
    }
    if (PASSED_OVER.test(path.basename(name))) continue;
    const location = path.join(top, name);
    await run.attempt(async () => {
      const stats = await lstat(location).catch(unreadable(name));
      const { size, mtimeMs: changedAt } = stats;
      if (stats.isFile()) {
        files.push({ path: location, name, size, changedAt, version: versionOf(stats) });
      } else if (stats.isDirectory()) {
        const children = await readdir(location).catch(unreadable(name));
        for (const child of children.toSorted()) names.push(`${name}/${child}`);
      }
    });
  }
  return files;
}

/** Nothing if the file is still being written. */
export async function readUnchanged(found: FoundFile): Promise<Uint8Array | undefined> {
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW;
  await using file = await open(found.path, flags).catch(unreadable(found.name));
  const isUnchanged = async (): Promise<boolean> => versionOf(await file.stat()) === found.version;
  if (!(await isUnchanged())) return undefined;
  const bytes = await file.readFile();
  return (await isUnchanged()) ? bytes : undefined;
}

function versionOf({ size, mtimeMs }: Stats): string {
  return `${size}@${mtimeMs}`;
}

/** The system's own message has the whole path, which is not for every user's eyes. */
function unreadable(name: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`${name} could not be read (${textOf(error, 'code')}).`);
  };
}
