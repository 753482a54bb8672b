import { createHash } from 'node:crypto';
import { z } from 'zod';
import { messageOf } from '#shared/api-error.ts';
import type { Profile } from '#shared/api/profile.ts';
import type { FileReport, TaskResult } from '#shared/api/tasks.ts';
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
  readonly failures: Error[] = [];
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

  profiles(): Profile[] {
    return clientIds(this.db).map((id) => readProfile(portalView(this.db, id)));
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

  /** Works through several feeds or names. One that fails does not stop the rest. */
  async each<Item>(
    items: Item[],
    labelOf: (item: Item) => string,
    work: (item: Item) => Promise<void>,
  ): Promise<void> {
    const failures: Error[] = [];
    for (const [index, item] of items.entries()) {
      await this.report(labelOf(item), index / items.length);
      await work(item).catch((error: unknown) => {
        if (this.signal.aborted || error instanceof Cancelled) throw error;
        failures.push(error instanceof Error ? error : new Error(messageOf(error)));
      });
    }
    const whole = failures.length === items.length ? failures.shift() : undefined;
    this.failures.push(...failures);
    if (whole) throw whole;
  }

  /** Downloads a file, unless it is as it was when it was last stored under `key`. */
  async downloadChanged(
    url: URL,
    { key = url.href, ...options }: DownloadOptions & { key?: string } = {},
  ): Promise<CollectedFile | undefined> {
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

  /** Imports files and raises their alerts. It throws if one is refused. */
  async store(...files: CollectedFile[]): Promise<void> {
    const refusal = (await this.storeEach(files)).find(({ error }) => error)?.error;
    if (refusal) throw new Error(refusal.message);
  }

  /** Imports files and raises their alerts. A refusal is only in that file's report. */
  async storeEach(files: CollectedFile[]): Promise<FileReport[]> {
    if (files.length === 0) return [];
    const job = { owner: COMMON, clientIds: clientIds(this.db), files };
    const reports = await this.#inWorker({ ...job, kind: 'import' });
    const stored = files.filter((_, index) => reports[index]?.format);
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
    const { status, error, result } = outcome;
    this.result.files.push(...result.files);
    this.result.alerts_raised += result.alerts_raised;
    if (status === 'cancelled') throw new Cancelled();
    const isRefusal = result.files.some((file) => file.error?.message === error);
    if (error && !isRefusal) throw new Error(error);
    return result.files;
  }
}

/** Every user sees a run's reports, and a private feed can have a token anywhere in its path. */
function nameOf({ host }: URL): string {
  return `The reply from ${host}`;
}
