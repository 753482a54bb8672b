import { hash } from 'node:crypto';
import { ApiError } from '#shared/api-error.ts';
import { attachmentFault, attachmentName } from '#shared/attachment-rules.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import type { Upload } from '../store/requests/attachments.ts';
import { withBodyLimit } from './body-limit.ts';
import { readJson } from './read-json.ts';

const JSON_PART = 'request';
const LARGEST_FORM = LIMITS.attachments * LIMITS.attachmentBytes + LIMITS.requestJsonBytes;

export interface Submission {
  json: unknown;
  uploads: Upload[];
}

/** A multipart form with a JSON part and files, or plain JSON. */
export async function readSubmission(request: Request): Promise<Submission> {
  if (!isMultipart(request)) {
    return { json: await readJson(withBodyLimit(request, LIMITS.requestJsonBytes)), uploads: [] };
  }
  const form = await readForm(request);
  const part = form.get(JSON_PART) ?? [...form.values()].find(looksLikeJson);
  if (!part) {
    throw new ApiError('BadRequest', `The form needs a part named "${JSON_PART}" that holds JSON.`);
  }
  form.delete(JSON_PART);
  return { json: await readJson(new Response(part)), uploads: await uploadsIn(form) };
}

export async function readUploads(request: Request): Promise<Upload[]> {
  if (isMultipart(request)) return uploadsIn(await readForm(request));
  throw new ApiError('BadRequest', 'Send the files as a multipart form.');
}

/** What a repeat is recognised by. A form's own bytes differ each time, by its boundary. */
export function contentOf({ json, uploads }: Submission): unknown {
  return [json, uploads.map(({ name, sha256 }) => [name, sha256])];
}

export function isMultipart({ headers }: Request): boolean {
  return /^multipart\/form-data/i.test(headers.get('Content-Type') ?? '');
}

function looksLikeJson(part: string | File): boolean {
  return typeof part === 'string' && part.trimStart().startsWith('{');
}

async function readForm(request: Request): Promise<FormData> {
  const limit = `${LIMITS.attachments} attachments of ${inMegabytes(LIMITS.attachmentBytes)} each`;
  const limited = withBodyLimit(request, LARGEST_FORM, limit);
  return limited.formData().catch((error: unknown) => {
    if (error instanceof ApiError) throw error;
    throw new ApiError('BadRequest', 'The upload is not a complete multipart form.');
  });
}

function uploadsIn(form: FormData): Promise<Upload[]> {
  // A browser sends an empty, nameless part for a file input that was left alone.
  const files = [...form.values()]
    .filter((value) => value instanceof File)
    .filter(({ name, size }) => name !== '' || size > 0);
  const fault = attachmentFault(files);
  if (fault) throw new ApiError(fault.code, fault.message);
  return Promise.all(
    files.map(async (file) => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      return { name: attachmentName(file.name), bytes, sha256: hash('sha256', bytes, 'hex') };
    }),
  );
}
