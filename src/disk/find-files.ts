import { readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { describeFileError } from './file-errors.ts';

export interface FoundFile {
  path: string;
  /** What reports call it: its own name, after the folders that it was found in. */
  name: string;
  size: number;
}

export type OnProblem = (message: string) => void;

/** The files at these paths, and the visible ones in all the folders below them. */
export async function findFiles(paths: string[], onProblem: OnProblem): Promise<FoundFile[]> {
  const found: FoundFile[][] = [];
  for (const given of paths) {
    found.push(await filesAt(given, path.basename(path.resolve(given)), onProblem, new Set()));
  }
  return found.flat();
}

/** Whether a report's file was found by looking through a folder, and not chosen by name. */
export function isFromFolder(name: string): boolean {
  return name.includes('/');
}

async function filesAt(
  location: string,
  name: string,
  onProblem: OnProblem,
  visited: Set<string>,
): Promise<FoundFile[]> {
  try {
    const stats = await stat(location);
    if (!stats.isDirectory()) return [{ path: location, name, size: stats.size }];

    // A link can lead back to a folder above it.
    const folder = await realpath(location);
    if (visited.has(folder)) return [];
    const isTop = visited.size === 0;
    visited.add(folder);

    const files: FoundFile[] = [];
    for (const child of (await readdir(location)).filter(isVisible).toSorted()) {
      const found = await filesAt(
        path.join(location, child),
        `${name}/${child}`,
        onProblem,
        visited,
      );
      files.push(...found);
    }
    if (isTop && files.length === 0) onProblem(`The folder ${location} has no files.`);
    return files;
  } catch (error) {
    onProblem(describeFileError('read', location, error));
    return [];
  }
}

function isVisible(name: string): boolean {
  return !name.startsWith('.') && name !== 'Thumbs.db' && name !== 'desktop.ini';
}
