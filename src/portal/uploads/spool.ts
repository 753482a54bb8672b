import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from 'node:crypto';
import { readSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { ApiError } from '#shared/api-error.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import { PIECE_BYTES, type Content } from '../formats/streaming/content.ts';

const CIPHER = 'aes-256-ctr';
const BLOCK_BYTES = 16;

/** A stretch of a spool, in a form that can be handed to the worker thread. */
export interface Spooled {
  descriptor: number;
  key: Uint8Array;
  start: number;
  size: number;
}

/**
 * Holds a large upload on disk until it is imported. Its key is only ever in memory, and its file
 * has no name, so the system frees the space however the process ends.
 */
export class Spool {
  readonly #file: FileHandle;
  readonly #key = randomBytes(32);
  readonly #cipher = createCipheriv(CIPHER, this.#key, counterAt(0));
  #size = 0;

  private constructor(file: FileHandle) {
    this.#file = file;
  }

  static async create(folder: string): Promise<Spool> {
    const location = path.join(folder, `upload-${randomUUID()}`);
    const file = await open(location, 'wx+', 0o600);
    await rm(location);
    return new Spool(file);
  }

  get size(): number {
    return this.#size;
  }

  async append(bytes: Uint8Array): Promise<void> {
    const start = this.#size;
    if (start + bytes.length > LIMITS.importBytes) {
      const limit = inMegabytes(LIMITS.importBytes);
      throw new ApiError('TooLarge', `The upload is over the limit of ${limit}.`);
    }
    this.#size += bytes.length;
    const sealed = this.#cipher.update(bytes);
    for (let done = 0; done < sealed.length;) {
      const written = await this.#file.write(sealed, done, sealed.length - done, start + done);
      done += written.bytesWritten;
    }
  }

  /** All that has been appended since it had the size `start`. */
  from(start: number): Spooled {
    return { descriptor: this.#file.fd, key: this.#key, start, size: this.#size - start };
  }

  close(): Promise<void> {
    return this.#file.close();
  }
}

export function spooledContent({ descriptor, key, start, size }: Spooled): Content {
  return {
    size,
    *pieces() {
      const decipher = createDecipheriv(CIPHER, key, counterAt(start));
      decipher.update(Buffer.alloc(start % BLOCK_BYTES));
      const sealed = Buffer.alloc(Math.min(PIECE_BYTES, size));
      for (let done = 0; done < size;) {
        const wanted = Math.min(sealed.length, size - done);
        const read = readSync(descriptor, sealed, 0, wanted, start + done);
        if (read === 0) throw new Error('its copy on disk ends too early');
        done += read;
        yield decipher.update(sealed.subarray(0, read));
      }
    },
  };
}

/** A key serves one spool, so the counter can start from nothing. */
function counterAt(position: number): Buffer {
  const counter = Buffer.alloc(BLOCK_BYTES);
  counter.writeBigUInt64BE(BigInt(Math.floor(position / BLOCK_BYTES)), 8);
  return counter;
}
