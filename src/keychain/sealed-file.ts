import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { z } from 'zod';
import { replaceFile } from '#disk/replace-file.ts';

const CIPHER = 'aes-256-gcm';
const TAG = { authTagLength: 16 };

const bytes = z.base64().transform((text) => Buffer.from(text, 'base64'));
const sealedSchema = z.object({ salt: bytes, nonce: bytes, tag: bytes, content: bytes });

/** A small text, encrypted under a workspace's key. With no key, nothing is written. */
export class SealedFile {
  readonly #file: string;
  readonly #key: string | null;

  constructor(file: string, key: string | null) {
    this.#file = file;
    this.#key = key;
  }

  /** Undefined if the file is missing, was altered, or was written under another key. */
  read(): string | undefined {
    if (this.#key === null) return undefined;
    try {
      const { salt, nonce, tag, content } = sealedSchema.parse(
        JSON.parse(readFileSync(this.#file, 'utf8')),
      );
      const decipher = createDecipheriv(CIPHER, derive(this.#key, salt), nonce, TAG);
      decipher.setAuthTag(tag);
      return Buffer.concat([decipher.update(content), decipher.final()]).toString();
    } catch {
      return undefined;
    }
  }

  write(text: string): void {
    if (this.#key === null) return;
    const salt = randomBytes(16);
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, derive(this.#key, salt), nonce, TAG);
    const content = Buffer.concat([cipher.update(text), cipher.final()]);
    const sealed: z.input<typeof sealedSchema> = {
      salt: salt.toString('base64'),
      nonce: nonce.toString('base64'),
      tag: cipher.getAuthTag().toString('base64'),
      content: content.toString('base64'),
    };
    replaceFile(this.#file, JSON.stringify(sealed), { mode: 0o600, flush: true });
  }

  remove(): void {
    rmSync(this.#file, { force: true });
  }
}

/** A key from the environment may be a passphrase, so it is stretched. */
function derive(key: string, salt: Buffer): Buffer {
  return scryptSync(key, salt, 32);
}
