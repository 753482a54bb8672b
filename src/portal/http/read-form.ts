import { hash } from 'node:crypto';
import { ApiError } from '#shared/api-error.ts';
import { attachmentFault, attachmentName } from '#shared/attachment-rules.ts';
import { joinBytes } from '#shared/join-bytes.ts';
import { LIMITS } from '#shared/limits.ts';
import type { Upload } from '../store/requests/attachments.ts';
import { formParts, type FormPart } from '../uploads/form-parts.ts';
import { withFormLimit } from './body-limit.ts';
import { jsonTooLarge } from './read-json.ts';

export interface Form {
  /** The part named `jsonField`, or else the first text that looks like JSON. */
  json: Uint8Array | undefined;
  uploads: Upload[];
}

/** Reads a form of attachments as it arrives, and refuses it at the first that breaks a rule. */
export async function readForm(request: Request, jsonField?: string): Promise<Form> {
  const parts = formParts(withFormLimit(request));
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
      else if (looksLikeJson(text)) likely ??= text;
    } else {
      const upload = await readUpload(part, part.name, uploads.length);
      if (upload) uploads.push(upload);
    }
  }
  return { json: named ?? likely, uploads };
}

function looksLikeJson(text: Uint8Array): boolean {
  return new TextDecoder().decode(text).trimStart().startsWith('{');
}

function readText({ pieces }: FormPart): Promise<Uint8Array> {
  return joinBytes(pieces, (size) => {
    if (size > LIMITS.requestJsonBytes) throw jsonTooLarge();
  });
}

async function readUpload(part: FormPart, name: string, held: number): Promise<Upload | null> {
  // A browser sends an empty, nameless part for a file input that was left alone.
  const isNoFile = (size: number): boolean => name === '' && size === 0;
  const check = (size: number): void => {
    const fault = isNoFile(size) ? null : attachmentFault([{ name, size }], held);
    if (fault) throw new ApiError(fault.code, fault.message);
  };
  check(0);
  const bytes = await joinBytes(part.pieces, check);
  if (isNoFile(bytes.length)) return null;
  return { name: attachmentName(name), bytes, sha256: hash('sha256', bytes, 'hex') };
}
