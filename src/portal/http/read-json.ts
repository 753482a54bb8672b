import { ApiError } from '#shared/api-error.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import { FileError } from '../formats/format.ts';
import { decodeText } from '../formats/reading/encoding.ts';
import { checkDepth } from '../formats/reading/json.ts';

export async function readJson(request: Request): Promise<unknown> {
  return parseJson(new Uint8Array(await request.arrayBuffer()));
}

export function parseJson(bytes: Uint8Array): unknown {
  // Windows PowerShell writes its files as UTF-16.
  const text = decodeText(bytes);
  if (text.length > LIMITS.requestJsonBytes) throw jsonTooLarge();
  try {
    checkDepth(text);
    return JSON.parse(text);
  } catch (error) {
    throw new ApiError('BadRequest', `The request's body ${problemWith(text, error)}.`);
  }
}

export function jsonTooLarge(): ApiError {
  const limit = inMegabytes(LIMITS.requestJsonBytes);
  return new ApiError('TooLarge', `The request's JSON is over the limit of ${limit}.`);
}

function problemWith(text: string, error: unknown): string {
  if (error instanceof FileError) return error.message;
  return text.trim() ? 'is not valid JSON' : 'is empty, and this route needs JSON';
}
