import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { DOCUMENT_TOO_LARGE, LIMITS, MEGABYTE } from '#shared/limits.ts';
import { FileError } from '../format.ts';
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

export function textOfFile(bytes: Uint8Array): string {
  return decodeText(isGzip(bytes) ? gunzip(bytes) : bytes);
}

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.documentBytes, chunkSize: MEGABYTE });
  } catch (error) {
    throw gzipFault(error);
  }
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second, third, fourth] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && third && second === 0 && fourth === 0) return 'utf-16le';
  return second && fourth && first === 0 && third === 0 ? 'utf-16be' : undefined;
}

function encodingOf(bytes: Uint8Array): string {
  const unicode = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  // Excel's plain "CSV" is in the Windows code page.
  return unicode ?? declaredEncoding(bytes) ?? 'windows-1252';
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 200)).toString('latin1');
  const [, declared] = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start) ?? [];
  try {
    return declared && new TextDecoder(declared).encoding;
  } catch {
    return undefined;
  }
}

function assertIsText(start: string): void {
  const signature = Object.entries(BINARY_SIGNATURES).find(([magic]) => start.startsWith(magic));
  const kind = signature?.[1] ?? (start.includes('\0') ? 'a binary file' : undefined);
  if (kind) throw new FileError(`is ${kind}, an unknown format here`, 'UnknownFormat');
}
