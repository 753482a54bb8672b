import { createReadStream } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '#shared/api-error.ts';
import { taskSchema, uploadSchema, type Task } from '#shared/api/tasks.ts';
import { inMegabytes, LIMITS, MEGABYTE } from '#shared/limits.ts';
import { BATCH_BYTES, inBatches } from '#shared/upload-batches.ts';
import { describeFileError, errorCodeOf } from './file-errors.ts';

const PIECE_BYTES = 4 * MEGABYTE;

interface FoundFile {
  path: string;
  /** What reports call it: its own name, after the folders that it was found in. */
  name: string;
  size: number;
}

type OnProblem = (message: string) => void;
/** Answers with the reply's JSON, or throws the portal's refusal. The path follows `/api`. */
type Send = (path: string, init: RequestInit) => Promise<unknown>;

/** Sends files and folders to a portal, as bytes and never as paths, and yields each task. */
export async function* importsOf(
  paths: string[],
  send: Send,
  onProblem: OnProblem,
): AsyncGenerator<Task> {
  const found: FoundFile[][] = [];
  for (const given of paths) {
    found.push(await filesAt(given, path.basename(path.resolve(given)), onProblem, new Set()));
  }
  for (const batch of inBatches(found.flat())) {
    const large = batch.find(({ size }) => size > BATCH_BYTES);
    const task = large
      ? await sendInPieces(large, send, onProblem)
      : await sendAsForm(batch, send, onProblem);
    if (task) yield taskSchema.parse(task);
  }
}

async function sendAsForm(files: FoundFile[], send: Send, onProblem: OnProblem): Promise<unknown> {
  const form = new FormData();
  for (const file of files) {
    try {
      form.append('files', new File([await readFile(file.path)], file.name));
    } catch (error) {
      onProblem(describeFileError('read', file.path, error));
    }
  }
  return form.has('files') ? send('/v0/imports', { method: 'POST', body: form }) : undefined;
}

/** Each request is held whole on its way through the desktop, and perhaps by a proxy. */
async function sendInPieces(file: FoundFile, send: Send, onProblem: OnProblem): Promise<unknown> {
  if (file.size > LIMITS.importBytes) {
    onProblem(`${file.name} is over the limit of ${inMegabytes(LIMITS.importBytes)} for one file.`);
    return undefined;
  }
  let sent = { upload: '', size: 0 };
  try {
    for await (const body of createReadStream(file.path, { highWaterMark: PIECE_BYTES })) {
      const route = `/v0/imports/pieces?upload=${sent.upload}&offset=${sent.size}`;
      sent = uploadSchema.parse(await send(route, { method: 'POST', body }));
    }
  } catch (error) {
    const cause = errorCodeOf(error)
      ? describeFileError('read', file.path, error)
      : messageOf(error);
    onProblem(`${cause} Nothing of ${file.name} was stored.`);
    return undefined;
  }
  const query = new URLSearchParams({ upload: sent.upload, name: file.name.slice(-500) });
  return send(`/v0/imports?${query.toString()}`, { method: 'POST' });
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
