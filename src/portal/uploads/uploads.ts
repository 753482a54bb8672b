import { randomUUID } from 'node:crypto';
import { ApiError } from '#shared/api-error.ts';
import { MINUTE_MS } from '#shared/durations.ts';
import { isMultipart } from '../http/submission.ts';
import { storageFaultOf } from '../store/storage-faults.ts';
import { RequestDelivery, type Delivery } from './delivery.ts';
import { formFiles } from './form-parts.ts';
import { Spool } from './spool.ts';

const IDLE_MINUTES = 10;
const OPEN_PER_USER = 8;

interface OpenUpload {
  userId: number;
  spool: Spool;
  expiry: NodeJS.Timeout;
}

/** Receives the files to import: in one request, or a large one in pieces. */
export class Uploads {
  readonly #folder: string;
  readonly #open = new Map<string, OpenUpload>();

  /** Spools go beside the workspace, because the system's temporary folder may be in memory. */
  constructor(folder: string) {
    this.#folder = folder;
  }

  /** A form's files, or else the body as one file. */
  async receive(request: Request, name: string): Promise<Delivery> {
    const delivery = new RequestDelivery(this.#folder);
    const isForm = isMultipart(request);
    try {
      const files = isForm ? formFiles(request) : [{ name, pieces: piecesOf(request) }];
      for await (const file of files) await delivery.add(file.name, file.pieces);
    } catch (error) {
      await delivery.discard();
      if (error instanceof ApiError || storageFaultOf(error)) throw error;
      const fault = isForm ? 'is not a complete multipart form' : 'broke off';
      throw new ApiError('BadRequest', `The upload ${fault}. Nothing was stored.`);
    }
    if (delivery.files.length === 0) throw new ApiError('BadRequest', 'The upload holds no file.');
    return delivery;
  }

  /** A user who has too many unfinished uploads loses the oldest. */
  async begin(userId: number): Promise<string> {
    const id = randomUUID();
    const spool = await Spool.create(this.#folder);
    const expiry = setTimeout(() => void this.#drop(id), IDLE_MINUTES * MINUTE_MS).unref();
    this.#open.set(id, { userId, spool, expiry });
    const own = [...this.#open].filter(([, upload]) => upload.userId === userId);
    for (const [oldest] of own.slice(0, -OPEN_PER_USER)) await this.#drop(oldest);
    return id;
  }

  /** Returns the upload's new size. */
  async append(userId: number, id: string, offset: number, piece: Uint8Array): Promise<number> {
    const { spool, expiry } = this.#find(userId, id);
    const { size } = spool;
    if (offset !== size) {
      throw new ApiError('Conflict', `The upload's next piece starts at ${size}.`, { size });
    }
    expiry.refresh();
    await spool.append(piece).catch(async (error: unknown) => {
      await this.#drop(id);
      throw error;
    });
    return spool.size;
  }

  finish(userId: number, id: string, name: string): Delivery {
    const { spool, expiry } = this.#find(userId, id);
    clearTimeout(expiry);
    this.#open.delete(id);
    return { files: [{ name, bytes: spool.from(0) }], discard: () => spool.close() };
  }

  async close(): Promise<void> {
    for (const id of this.#open.keys()) await this.#drop(id);
  }

  #find(userId: number, id: string): OpenUpload {
    const upload = this.#open.get(id);
    if (upload?.userId === userId) return upload;
    const cause = `One is dropped after ${IDLE_MINUTES} idle minutes, and when the portal restarts`;
    throw new ApiError('NotFound', `There is no such upload. ${cause}.`);
  }

  async #drop(id: string): Promise<void> {
    const upload = this.#open.get(id);
    this.#open.delete(id);
    clearTimeout(upload?.expiry);
    await upload?.spool.close();
  }
}

/** Cancelling the body would close the connection before a refusal could be sent. */
function piecesOf({ body }: Request): AsyncIterable<Uint8Array> | Uint8Array[] {
  return body?.values({ preventCancel: true }) ?? [];
}
