import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { describeFileError } from '#disk/file-errors.ts';
import { errorBodySchema } from '#shared/api-error.ts';
import { withLocalPortal, type CommonOptions } from './local-portal.ts';
import { printError, printJson } from './output.ts';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

export async function apiCommand(
  request: string[],
  options: CommonOptions & { input?: string },
): Promise<number> {
  const { method, path } = parseRequest(request, options.input !== undefined);
  const body = options.input === undefined ? undefined : await readInput(options.input);

  const response = await withLocalPortal(options, (send) => send(path, { method, body }));
  const reply = await response.json();
  printJson(reply);
  if (response.ok) return 0;
  const { code, message } = errorBodySchema.parse(reply);
  printError(`${response.status} ${code}: ${message}`);
  return 1;
}

function parseRequest(words: string[], hasInput: boolean): { method: string; path: string } {
  if (words.length > 2) {
    throw new Error('api takes a method and one path. Put a path that has spaces in quotes.');
  }
  const method = words.length === 2 ? words[0]?.toUpperCase() : hasInput ? 'POST' : 'GET';
  if (!method || !METHODS.includes(method)) {
    throw new Error(`"${words[0]}" is not one of ${METHODS.join(', ')}.`);
  }
  if (method === 'GET' && hasInput) throw new Error('A GET request cannot have an --input.');
  // A request has no fragment, so a "#" can only be part of a filter.
  const path = (words.at(-1) ?? '').replace(/^\/?(?:api\/)?/, '/').replaceAll('#', '%23');
  return { method, path };
}

async function readInput(file: string): Promise<Uint8Array> {
  try {
    return await (file === '-' ? buffer(process.stdin) : readFile(file));
  } catch (error) {
    throw new Error(describeFileError('read', file, error), { cause: error });
  }
}
