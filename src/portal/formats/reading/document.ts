import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { messageOf } from '#shared/api-error.ts';
import { DOCUMENT_TOO_LARGE, LIMITS } from '#shared/limits.ts';
import { FileError, textOf } from '../format.ts';
import { readJson, type JsonReading } from './json.ts';

/** A file, unzipped and decoded, and parsed if it is JSON. */
export interface Document extends JsonReading {
  /** Only for titles and labels. A format is never told by its name. */
  name: string;
  text: string;
}

const BINARY_SIGNATURES = { 'PK\x03\x04': 'a zip archive or Office file', '%PDF': 'a PDF' };

export function readDocument(bytes: Uint8Array, name: string): Document {
  if (bytes.length > LIMITS.documentBytes) throw new FileError(DOCUMENT_TOO_LARGE);
  const text = textOfFile(bytes);
  if (!/\S/.test(text)) throw new FileError('is empty');
  assertIsText(text.slice(0, 1024));
  return { name, text, ...readJson(text) };
}

export function textOfFile(bytes: Uint8Array): string {
  return decodeText(bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : bytes);
}

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.documentBytes, chunkSize: 1024 * 1024 });
  } catch (error) {
    const code = textOf(error, 'code');
    if (code === 'ERR_BUFFER_TOO_LARGE') throw new FileError(`${DOCUMENT_TOO_LARGE} once unzipped`);
    if (code === 'Z_BUF_ERROR') throw new FileError('is truncated: its gzip data ends too early');
    throw new FileError(`is a damaged gzip file (${messageOf(error)})`);
  }
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second, third, fourth] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && third && second === 0 && fourth === 0) return 'utf-16le';
  if (second && fourth && first === 0 && third === 0) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  // Excel's plain "CSV" is in the Windows code page.
  return declaredEncoding(bytes) ?? 'windows-1252';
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
