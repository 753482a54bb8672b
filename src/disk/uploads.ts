import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { messageOf } from '#shared/api-error.ts';
import { taskSchema, uploadSchema, type Task } from '#shared/api/tasks.ts';
import { inMegabytes, LIMITS, MEGABYTE } from '#shared/limits.ts';
import { BATCH_BYTES, inBatches } from '#shared/upload-batches.ts';
import { describeFileError, errorCodeOf } from './file-errors.ts';
import { findFiles, type FoundFile, type OnProblem } from './find-files.ts';

const PIECE_BYTES = 4 * MEGABYTE;

/** Answers with the reply's JSON, or throws the portal's refusal. The path follows `/api`. */
type Send = (path: string, init: RequestInit) => Promise<unknown>;

/** Sends files and folders to a portal, as bytes and never as paths, and yields each task. */
export async function* importsOf(
  paths: string[],
  send: Send,
  onProblem: OnProblem,
): AsyncGenerator<Task> {
  for (const batch of inBatches(await findFiles(paths, onProblem))) {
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
