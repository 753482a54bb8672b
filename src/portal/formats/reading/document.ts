import { gunzipSync } from 'node:zlib';
import { DOCUMENT_TOO_LARGE, LIMITS, MEGABYTE } from '#shared/limits.ts';
import { FileError } from '../format.ts';
import { decodeText } from './encoding.ts';
import { gzipFault, isGzip } from './gzip.ts';
import { readJson, withoutRemarks, type JsonReading } from './json.ts';

/** A file, unzipped and decoded, and parsed if it is JSON. */
export interface Document extends JsonReading {
  /** Only for titles and labels. A format is never told by its name. */
  name: string;
  text: string;
}

const BINARY_SIGNATURES = { 'PK\x03\x04': 'a zip archive or Office file', '%PDF': 'a PDF' };

export function readDocument(bytes: Uint8Array, name: string): Document {
  if (bytes.length > LIMITS.documentBytes) throw new FileError(DOCUMENT_TOO_LARGE);
  return documentOf(textOfFile(bytes), name);
}

export function documentOf(text: string, name: string): Document {
  if (!/\S/.test(text)) throw new FileError('is empty');
  assertIsText(text.slice(0, 1024));
  return { name, text, ...readJson(withoutRemarks(text)) };
}

function textOfFile(bytes: Uint8Array): string {
  return decodeText(isGzip(bytes) ? gunzip(bytes) : bytes);
}

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.documentBytes, chunkSize: MEGABYTE });
  } catch (error) {
    throw gzipFault(error);
  }
}

function assertIsText(start: string): void {
  const signature = Object.entries(BINARY_SIGNATURES).find(([magic]) => start.startsWith(magic));
  const kind = signature?.[1] ?? (start.includes('\0') ? 'a binary file' : undefined);
  if (kind) throw new FileError(`is ${kind}, an unknown format here`, 'UnknownFormat');
}
