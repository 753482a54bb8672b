import { ApiError } from '#shared/api-error.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import { decodeText } from '../formats/reading/encoding.ts';

export async function readJson(request: Request | Response): Promise<unknown> {
  // Windows PowerShell writes its files as UTF-16.
  const text = decodeText(new Uint8Array(await request.arrayBuffer()));
  if (text.length > LIMITS.requestJsonBytes) {
    const limit = inMegabytes(LIMITS.requestJsonBytes);
    throw new ApiError('TooLarge', `The request's JSON is over the limit of ${limit}.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    const problem = text.trim() ? 'is not valid JSON' : 'is empty, and this route needs JSON';
    throw new ApiError('BadRequest', `The request's body ${problem}.`);
  }
}
