import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MEGABYTE } from '#shared/limits.ts';
import { textOf } from '#shared/properties.ts';
import { gzipFault, isGzip } from '../reading/gzip.ts';

export const PIECE_BYTES = MEGABYTE;

/** A file's bytes, which can be read as often as is needed. */
export interface Content {
  size: number;
  pieces(): Generator<Buffer>;
}

export interface Piece {
  bytes: Buffer;
  /** How much of the file as it was sent has been used up. */
  used: number;
}

export function contentOf({ buffer, byteOffset, length }: Uint8Array): Content {
  const bytes = Buffer.from(buffer, byteOffset, length);
  return {
    size: length,
    *pieces() {
      for (let at = 0; at < length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
    },
  };
}

export function isZipped(content: Content): boolean {
  const [first] = content.pieces();
  return first !== undefined && isGzip(first);
}

export function unzipped(content: Content): AsyncIterable<Piece> | Iterable<Piece> {
  return isZipped(content) ? gunzipped(content) : asItIs(content);
}

function* asItIs(content: Content): Generator<Piece> {
  let used = 0;
  for (const bytes of content.pieces()) {
    used += bytes.length;
    yield { bytes, used };
  }
}

async function* gunzipped(content: Content): AsyncGenerator<Piece> {
  const gunzip = createGunzip({ chunkSize: PIECE_BYTES });
  // A failure of either stream reaches the loop below.
  pipeline(Readable.from(content.pieces(), { objectMode: false }), gunzip, () => undefined);
  try {
    for await (const bytes of gunzip) yield { bytes, used: gunzip.bytesWritten };
  } catch (error) {
    throw textOf(error, 'code')?.startsWith('Z_') ? gzipFault(error) : error;
  }
}
