import { MEGABYTE } from '#shared/limits.ts';
import type { ImportFile } from '../ingest/import-file.ts';
import { Spool } from './spool.ts';

const IN_MEMORY_BYTES = 16 * MEGABYTE;

/** The files of one import, from their arrival until its task ends. */
export interface Delivery {
  files: ImportFile[];
  discard(): Promise<void>;
}

/** Takes in one request's files, one after another. What does not fit in memory goes to a spool. */
export class RequestDelivery implements Delivery {
  readonly files: ImportFile[] = [];
  readonly #folder: string;
  #spool: Spool | undefined;
  #room = IN_MEMORY_BYTES;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async add(name: string, pieces: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<void> {
    const start = this.#spool?.size ?? 0;
    const held: Uint8Array[] = [];
    for await (const piece of pieces) {
      held.push(piece);
      this.#room -= piece.length;
      if (this.#room >= 0) continue;
      this.#spool ??= await Spool.create(this.#folder);
      for (const each of held.splice(0)) await this.#spool.append(each);
    }
    this.files.push({ name, bytes: this.#spool?.from(start) ?? Buffer.concat(held) });
  }

  async discard(): Promise<void> {
    await this.#spool?.close();
  }
}
