import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { planUploads } from '#shared/upload-batches.ts';
import { describeFileError } from './file-errors.ts';

interface FoundFile {
  path: string;
  /** What reports call it: its own name, after the folders that it was found in. */
  name: string;
  size: number;
}

type OnProblem = (message: string) => void;

/** Reads files and folders into forms for `POST imports`. A portal is sent bytes, never a path. */
export async function* uploadsOf(paths: string[], onProblem: OnProblem): AsyncGenerator<FormData> {
  const files: FoundFile[] = [];
  for (const given of paths) {
    const found = await filesAt(given, path.basename(path.resolve(given)), onProblem, new Set());
    files.push(...found);
  }
  const { batches, refusals } = planUploads(files);
  for (const refusal of refusals) onProblem(refusal);

  for (const batch of batches) {
    const form = new FormData();
    for (const file of batch) {
      try {
        form.append('files', new File([await readFile(file.path)], file.name));
      } catch (error) {
        onProblem(describeFileError('read', file.path, error));
      }
    }
    if (form.has('files')) yield form;
  }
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
