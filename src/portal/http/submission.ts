import { ApiError } from '#shared/api-error.ts';
import { LIMITS } from '#shared/limits.ts';
import type { Upload } from '../store/requests/attachments.ts';
import { withBodyLimit } from './body-limit.ts';
import { readForm } from './read-form.ts';
import { parseJson, readJson } from './read-json.ts';

const JSON_PART = 'request';

export interface Submission {
  json: unknown;
  uploads: Upload[];
}

/** A multipart form with a JSON part and files, or plain JSON. */
export async function readSubmission(request: Request): Promise<Submission> {
  if (!isMultipart(request)) {
    return { json: await readJson(withBodyLimit(request, LIMITS.requestJsonBytes)), uploads: [] };
  }
  const { json, uploads } = await readForm(request, JSON_PART);
  if (!json?.length) {
    throw new ApiError('BadRequest', `The form needs a part named "${JSON_PART}" that holds JSON.`);
  }
  return { json: parseJson(json), uploads };
}

export async function readUploads(request: Request): Promise<Upload[]> {
  if (isMultipart(request)) return (await readForm(request)).uploads;
  throw new ApiError('BadRequest', 'Send the files as a multipart form.');
}

/** What a repeat is recognised by. A form's own bytes differ each time, by its boundary. */
export function contentOf({ json, uploads }: Submission): unknown {
  return [json, uploads.map(({ name, sha256 }) => [name, sha256])];
}

export function isMultipart({ headers }: Request): boolean {
  return /^multipart\/form-data/i.test(headers.get('Content-Type') ?? '');
}
