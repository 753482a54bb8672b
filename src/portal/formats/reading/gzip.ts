import { messageOf } from '#shared/api-error.ts';
import { DOCUMENT_TOO_LARGE } from '#shared/limits.ts';
import { textOf } from '#shared/properties.ts';
import { FileError } from '../format.ts';

/** What came before the cut is sound, unlike the data of a damaged file. */
export class TruncatedGzip extends FileError {}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gzipFault(error: unknown): FileError {
  const code = textOf(error, 'code');
  if (code === 'ERR_BUFFER_TOO_LARGE') return new FileError(`${DOCUMENT_TOO_LARGE} once unzipped`);
  if (code === 'Z_BUF_ERROR')
    return new TruncatedGzip('is truncated: its gzip data ends too early');
  return new FileError(`is a damaged gzip file (${messageOf(error)})`);
}
