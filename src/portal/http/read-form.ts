import { hash } from 'node:crypto';
import { ApiError } from '#shared/api-error.ts';
import { attachmentFault, attachmentName } from '#shared/attachment-rules.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import type { Upload } from '../store/requests/attachments.ts';
import type { FormPart } from '../uploads/form-files.ts';
import { withBodyLimit } from './body-limit.ts';
import { jsonTooLarge } from './read-json.ts';

const LARGEST_FORM = LIMITS.attachments * LIMITS.attachmentBytes + LIMITS.requestJsonBytes;
const LARGEST_IN_WORDS = `${LIMITS.attachments} attachments of ${inMegabytes(LIMITS.attachmentBytes)} each`;

export interface Form {
  /** The part named `jsonField`, or else the first text that looks like JSON. */
  json: Buffer<ArrayBuffer> | undefined;
  uploads: Upload[];
}

/** Reads a form of attachments as it arrives, and refuses it at the first that breaks a rule. */
export async function readForm(request: Request, jsonField?: string): Promise<Form> {
  const { formParts } = await import('../uploads/form-files.ts');
  const parts = formParts(withBodyLimit(request, LARGEST_FORM, LARGEST_IN_WORDS));
  return gather(parts, jsonField).catch((error: unknown) => {
    if (error instanceof ApiError) throw error;
    throw new ApiError('BadRequest', 'The upload is not a complete multipart form.');
  });
}

async function gather(parts: AsyncIterable<FormPart>, jsonField?: string): Promise<Form> {
  const uploads: Upload[] = [];
  let named: Form['json'];
  let likely: Form['json'];
  for await (const part of parts) {
    if (part.name === undefined || part.field === jsonField) {
      const text = await readText(part);
      if (part.field === jsonField) named ??= text;
      else if (text.toString().trimStart().startsWith('{')) likely ??= text;
    } else {
      const upload = await readUpload(part, part.name, uploads.length);
      if (upload) uploads.push(upload);
    }
  }
  return { json: named ?? likely, uploads };
}

function readText(part: FormPart): Promise<Buffer<ArrayBuffer>> {
  return readPart(part, (size) => {
    if (size > LIMITS.requestJsonBytes) throw jsonTooLarge();
  });
}

async function readUpload(part: FormPart, name: string, held: number): Promise<Upload | null> {
  const check = (size: number): void => {
    const fault = attachmentFault([{ name, size }], held);
    if (fault) throw new ApiError(fault.code, fault.message);
  };
  const bytes = await readPart(part, check);
  // A browser sends an empty, nameless part for a file input that was left alone.
  if (name === '' && bytes.length === 0) return null;
  check(bytes.length);
  return { name: attachmentName(name), bytes, sha256: hash('sha256', bytes, 'hex') };
}

async function readPart(
  { pieces, encoding }: FormPart,
  checkSize: (size: number) => void,
): Promise<Buffer<ArrayBuffer>> {
  const read: Buffer[] = [];
  let size = 0;
  for await (const piece of pieces) {
    size += piece.length;
    checkSize(size);
    read.push(piece);
  }
  const bytes = Buffer.concat(read);
  return encoding === 'base64' ? Buffer.from(bytes.toString(), 'base64') : bytes;
}
