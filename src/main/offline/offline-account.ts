import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { ApiError } from '#shared/api-error.ts';
import type { OfflineSettings, OfflineStatus, OutboxDecision } from '#shared/ipc/offline.ts';
import { MEGABYTE } from '#shared/limits.ts';
import { IN_MEMORY, type DatabaseAccess } from '#shared/portal-messages.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import type { Upstream } from '../proxy/api-proxy.ts';
import { SettledCall } from '../settled-call.ts';
import { bytesOnDisk } from './account-file.ts';
import { AccountSettings } from './account-settings.ts';
import { CatchUp } from './catch-up.ts';
import { Connection, isOutage } from './connection.ts';
import { OfflineReads } from './offline-reads.ts';
import { handlingOf, pathOf } from './offline-routes.ts';
import { sendOrQueue } from './offline-writes.ts';
import { Outbox } from './outbox.ts';
import { PageCache } from './page-cache.ts';
import { PortalCopy, type StartCopy } from './portal-copy.ts';
import { sendAgain } from './replay.ts';

const NOTICE_MS = { calm: 50, longest: 250 };

/** What the offline layer needs of the desktop around it. */
export interface OfflineHost {
  remote: Upstream;
  startCopy: StartCopy;
  /** What windows show may no longer be true. */
  onDataChanged: () => void;
  onStatusChanged: () => void;
  onProblem: (message: string) => void;
  /** Asks whether to queue changes that will be lost at exit. */
  confirmMemoryOnly: () => Promise<boolean>;
}

/** All that one account keeps on this computer: its cache, its copy and its outbox. */
export class OfflineAccount {
  readonly connection: Connection;
  readonly #host: OfflineHost;
  readonly #copyFile: string;
  readonly #settings: AccountSettings;
  readonly #cache: PageCache;
  readonly #outbox: Outbox;
  readonly #copy: PortalCopy;
  readonly #reads: OfflineReads;
  readonly #catchUp: CatchUp;
  readonly #dataNotice: SettledCall;
  readonly #statusNotice: SettledCall;
  readonly #writes = new Set<Promise<Response>>();
  #consent: Promise<boolean> | undefined;

  /** With no key, everything is held in memory. */
  constructor(folder: string, key: string | null, host: OfflineHost) {
    const access = (name: string): DatabaseAccess => ({
      file: key === null ? IN_MEMORY : path.join(folder, name),
      key,
    });
    if (key !== null) mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.#host = host;
    this.#dataNotice = new SettledCall(host.onDataChanged, NOTICE_MS.calm, NOTICE_MS.longest);
    this.#statusNotice = new SettledCall(host.onStatusChanged, NOTICE_MS.calm, NOTICE_MS.longest);
    this.#copyFile = access('copy.db').file;

    const connection = new Connection(host.remote);
    const settings = new AccountSettings(key === null ? null : path.join(folder, 'offline.json'));
    const cache = new PageCache(access('cache.db'), settings.values.cacheMegabytes * MEGABYTE);
    const outbox = new Outbox(access('outbox.db'), (file) =>
      host.onProblem(
        `The outbox could not be read, so any changes in it were not sent. It is kept as ${file}.`,
      ),
    );
    const copy = new PortalCopy(host.startCopy, access('copy.db'), outbox.realIds);
    this.connection = connection;
    this.#settings = settings;
    this.#cache = cache;
    this.#copy = copy;
    this.#outbox = outbox;

    this.#catchUp = new CatchUp({
      connection,
      copy,
      outbox,
      settings,
      onProgress: () => this.#statusNotice.request(),
      onSent: () => this.#dataNotice.request(),
    });
    this.#reads = new OfflineReads({
      connection,
      cache,
      copy,
      outbox,
      isCopyBehind: () => this.#catchUp.isBehind,
      onOutdated: () => this.#dataNotice.request(),
    });
    connection.on('lost', () => this.#statusNotice.request());
    connection.on('restored', () => this.#announceChange());
    this.#catchUp.start();
  }

  get unsentCount(): number {
    return this.#outbox.items.length;
  }

  async fetch(request: PortalRequest): Promise<Response> {
    const handling = handlingOf(request);
    if (handling.kind === 'read') return this.#reads.answer(request, handling.standIns);
    if (handling.kind === 'queued') return this.#write(request, handling.isQuiet);
    const isKeptHere = handling.kind === 'draft' && (await this.#copy.state()).has_owner;
    return isKeptHere ? this.#copy.fetch(request) : this.#passOn(request);
  }

  async status(): Promise<OfflineStatus> {
    const { tickets, catalogues } = await this.#copy.state();
    const { keepsCatalogues, cacheMegabytes, currentAt } = this.#settings.values;
    return {
      keepsCatalogues,
      cacheMegabytes,
      // The stored time outlives a copy that was damaged, or emptied by a change of rights.
      currentAt: tickets.is_whole ? currentAt : null,
      outage: this.connection.outage,
      hasWholeCatalogues: catalogues.is_whole,
      isOnDisk: this.#copyFile !== IN_MEMORY,
      cacheBytes: this.#cache.bytes,
      copyBytes: bytesOnDisk(this.#copyFile),
      outbox: this.#outbox.items,
    };
  }

  async decide({ ids, choice }: OutboxDecision): Promise<void> {
    for (const id of ids) {
      if (choice === 'send') await sendAgain(this.#outbox, id);
      else this.#outbox.discard(id);
    }
    this.#announceChange();
  }

  configure(changes: Partial<OfflineSettings>): void {
    this.#settings.change(changes);
    this.#cache.setCap(this.#settings.values.cacheMegabytes * MEGABYTE);
    this.#statusNotice.request();
    this.#catchUp.start();
  }

  /** The copy checks the account's rights for itself, with the next page that it stores. */
  clearCache(): void {
    this.#cache.clear();
    this.#statusNotice.request();
    this.#catchUp.start();
  }

  /** Resolves once there is nothing more that can be sent or synced just now. */
  idle(): Promise<void> {
    return this.#catchUp.idle();
  }

  async close(): Promise<void> {
    this.connection.close();
    // A change that was under way now turns to the outbox. In memory, there is nothing to wait for.
    if (this.#copyFile !== IN_MEMORY) await Promise.allSettled(this.#writes);
    await this.#catchUp.stop();
    await this.#copy.close();
    this.#dataNotice.cancel();
    this.#statusNotice.cancel();
    this.#cache.close();
    this.#outbox.close();
  }

  async #write(request: PortalRequest, isQuiet: boolean): Promise<Response> {
    const setup = {
      connection: this.connection,
      copy: this.#copy,
      outbox: this.#outbox,
      mayQueue: () => this.#mayQueue(),
      onQueued: () => this.#announceChange(),
    };
    const write = sendOrQueue(setup, request, isQuiet);
    this.#writes.add(write);
    const response = await write.finally(() => this.#writes.delete(write));
    if (response.ok) this.#catchUp.noteChange();
    return response;
  }

  async #passOn(request: PortalRequest): Promise<Response> {
    const response = await this.connection.send(request).catch((error: unknown) => {
      // A request that was under way may have arrived, and only its own error says so.
      if (!isOutage(error) || error.code !== 'Offline') throw error;
      throw new ApiError('Offline', 'You are offline, and this needs the portal.');
    });
    if (response.ok && pathOf(request) === 'changes') {
      this.#catchUp.noteLog(await response.clone().json());
    }
    return response;
  }

  async #mayQueue(): Promise<boolean> {
    if (this.#copyFile !== IN_MEMORY) return true;
    this.#consent ??= this.#host.confirmMemoryOnly();
    const isGiven = await this.#consent;
    if (!isGiven) this.#consent = undefined;
    return isGiven;
  }

  #announceChange(): void {
    this.#dataNotice.request();
    this.#statusNotice.request();
    this.#catchUp.start();
  }
}
