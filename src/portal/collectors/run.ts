import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Brand } from '#shared/api/profile.ts';
import { ownErrorOf, type FileReport, type TaskResult } from '#shared/api/tasks.ts';
import type { ImportFile } from '../ingest/import-file.ts';
import type { Database } from '../store/database.ts';
import { clientIds, readProfile } from '../store/profiles.ts';
import { COMMON, portalView } from '../store/scope.ts';
import { updateTask } from '../store/tasks.ts';
import type { Job } from '../work/job.ts';
import { Cancelled } from '../work/progress.ts';
import type { TaskQueue } from '../work/task-queue.ts';
import type { CollectorHost } from './host.ts';
import { DownloadError } from './http/download-error.ts';
import { Downloader, type DownloadOptions } from './http/downloader.ts';
import { readMark, saveMark, type Mark } from './saved-collector.ts';

export const NO_BRANDS = 'There is nothing to look for until the profile names a brand.';

const versionSchema = z.object({
  etag: z.string().nullable(),
  modified: z.string().nullable(),
  digest: z.string(),
});

export interface RunSetup {
  db: Database;
  tasks: TaskQueue;
  host: CollectorHost;
  name: string;
  taskId: number;
  signal: AbortSignal;
  secrets: string[];
}

export interface CollectedFile extends ImportFile {
  bytes: Uint8Array;
  /** Saved once the file is stored, and not before. */
  mark?: Mark;
}

/** One run of one collector: its way to the network, to the writer and to its own cursors. */
export class Run {
  readonly db: Database;
  readonly host: CollectorHost;
  /** Aborted when the run is cancelled or the portal closes. */
  readonly signal: AbortSignal;
  readonly http: Downloader;
  readonly result: TaskResult = { files: [], alerts_raised: 0 };
  /** The parts that failed while others went on. */
  readonly failures: unknown[] = [];
  /** Shown on the sources page, such as "No profile names a brand yet". */
  note: string | null = null;
  readonly #setup: RunSetup;

  constructor(setup: RunSetup) {
    this.#setup = setup;
    this.db = setup.db;
    this.host = setup.host;
    this.signal = setup.signal;
    this.http = new Downloader(setup.host, setup.signal, setup.secrets);
  }

  /** The clients that have any brands. */
  brandsByClient(): { clientId: number; brands: Brand[] }[] {
    return clientIds(this.db).flatMap((clientId) => {
      const { brands } = readProfile(portalView(this.db, clientId));
      return brands.length > 0 ? [{ clientId, brands }] : [];
    });
  }

  report(step: string, progress: number): Promise<void> {
    this.signal.throwIfAborted();
    return this.db.write(() => updateTask(this.db, this.#setup.taskId, { step, progress }));
  }

  /** A cursor from an earlier run. Its key should name all that it depends on, such as the address. */
  mark<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
    return schema.safeParse(readMark(this.db, this.#setup.name, key)).data;
  }

  saveMarks(...marks: Mark[]): Promise<void> {
    return this.db.write(() => {
      for (const mark of marks) saveMark(this.db, this.#setup.name, mark);
    });
  }

  /** Does a part of the run whose failure is reported, and does not stop the rest. */
  async attempt(work: () => Promise<void>): Promise<boolean> {
    this.signal.throwIfAborted();
    try {
      await work();
      return true;
    } catch (error) {
      if (this.signal.aborted || error instanceof Cancelled) throw error;
      this.failures.push(error);
      return false;
    }
  }

  /** Attempts several feeds or names in turn. The run fails only if they all do. */
  async each<Item>(
    items: Item[],
    labelOf: (item: Item) => string,
    work: (item: Item) => Promise<void>,
  ): Promise<void> {
    let hasWorked = items.length === 0;
    for (const [index, item] of items.entries()) {
      await this.report(labelOf(item), index / items.length);
      if (await this.attempt(() => work(item))) hasWorked = true;
    }
    if (!hasWorked) throw this.failures.pop();
  }

  /** Downloads a file, unless it is as it was when it was last stored under `key`. */
  async downloadChanged(
    url: URL,
    { key = url.href, ...options }: DownloadOptions & { key?: string } = {},
  ): Promise<(CollectedFile & { mark: Mark }) | undefined> {
    const known = this.mark(key, versionSchema);
    const asked = { ...options.headers };
    if (known?.etag) asked['If-None-Match'] = known.etag;
    if (known?.modified) asked['If-Modified-Since'] = known.modified;
    const download = await this.http.get(url, { ...options, headers: asked });
    const { bytes, headers, isNotModified } = download;
    if (isNotModified && !known) throw new DownloadError(`${url.host} sent an empty reply.`);
    if (isNotModified) return undefined;

    const digest = createHash('sha256').update(bytes).digest('hex');
    const value = { etag: headers.get('ETag'), modified: headers.get('Last-Modified'), digest };
    if (digest !== known?.digest) return { name: nameOf(url), bytes, mark: { key, value } };
    await this.saveMarks({ key, value });
    return undefined;
  }

  /** The usual case: a file at an address, stored if it has changed. */
  async collectFile(url: URL, formats: string[], options?: DownloadOptions): Promise<void> {
    const file = await this.downloadChanged(url, options);
    if (file) await this.store({ ...file, formats });
  }

  collectFiles(addresses: string[], formats: string[], options?: DownloadOptions): Promise<void> {
    const urls = addresses.map((address) => new URL(address));
    return this.each(
      urls,
      ({ host }) => host,
      (url) => this.collectFile(url, formats, options),
    );
  }

  /** Imports files for all clients and raises their alerts. It throws if one is refused. */
  store(...files: CollectedFile[]): Promise<void> {
    return this.storeFor(COMMON, ...files);
  }

  /** For what was found by a client's own names, which no other client may learn. */
  async storeFor(owner: number, ...files: CollectedFile[]): Promise<void> {
    const refusal = (await this.storeEach(files, owner)).find(({ error }) => error)?.error;
    if (refusal) throw new Error(refusal.message);
  }

  /** Here a refusal is only in that file's report. */
  async storeEach(files: CollectedFile[], owner = COMMON): Promise<FileReport[]> {
    if (files.length === 0) return [];
    const job = { owner, clientIds: owner === COMMON ? clientIds(this.db) : [owner], files };
    const reports = await this.#inWorker({ ...job, kind: 'import' });
    const stored = files.filter((_, index) => reports[index]?.format && !reports[index].error);
    await this.saveMarks(...stored.flatMap(({ mark }) => mark ?? []));
    return reports;
  }

  /** For a collector that writes to the store itself. */
  async detect(): Promise<void> {
    await this.#inWorker({ kind: 'detection', owner: COMMON });
  }

  async #inWorker(job: Job): Promise<FileReport[]> {
    this.signal.throwIfAborted();
    const outcome = await this.#setup.tasks.addPart(this.#setup.taskId, job);
    if (!outcome) throw new Cancelled();
    const { status, result } = outcome;
    // Every user sees the task, and a skipped record's name could be a client's own.
    const isCommon = job.owner === COMMON;
    for (const file of result.files) {
      this.result.files.push(isCommon ? file : { ...file, problems: [], notes: [] });
    }
    this.result.alerts_raised += result.alerts_raised;
    if (status === 'cancelled') throw new Cancelled();
    const error = ownErrorOf(outcome);
    if (error) throw new Error(error);
    return result.files;
  }
}

/** Every user sees a run's reports, and a private feed can have a token anywhere in its path. */
function nameOf({ host }: URL): string {
  return `The reply from ${host}`;
}
