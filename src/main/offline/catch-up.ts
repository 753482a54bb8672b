import { changesSchema } from '#shared/api/basics.ts';
import { RepeatedJob } from '#shared/repeated-job.ts';
import type { AccountSettings } from './account-settings.ts';
import { isOutage, type Connection } from './connection.ts';
import { syncPage } from './copy-sync.ts';
import type { Outbox } from './outbox.ts';
import type { PortalCopy } from './portal-copy.ts';
import { replay } from './replay.ts';

/** How stale the stored "current at" may get while nothing changes, to spare the disk. */
const NOTE_EVERY_MS = 30_000;

interface CatchUpSetup {
  connection: Connection;
  copy: PortalCopy;
  outbox: Outbox;
  settings: AccountSettings;
  /** The outbox or the copy's progress has changed. */
  onProgress: () => void;
  /** What the outbox could send has been sent. */
  onSent: () => void;
}

/** Makes this computer and the portal agree: first the outbox, then tickets, then catalogues. */
export class CatchUp {
  readonly #setup: CatchUpSetup;
  readonly #job = new RepeatedJob(() => this.#step(), console.error);
  /** How many changes have been heard of, and how many of those the copy's tickets have. */
  #heard = 0;
  #synced = 0;
  #lastLogged: number | undefined;
  #hasFailed = false;

  constructor(setup: CatchUpSetup) {
    this.#setup = setup;
  }

  get isBehind(): boolean {
    return this.#synced < this.#heard;
  }

  start(): void {
    this.#job.request();
  }

  noteChange(): void {
    this.#heard++;
    this.start();
  }

  /** The windows' poll of the change log passes through here, and saves a poll of our own. */
  noteLog(reply: unknown): void {
    const log = changesSchema.pick({ latest: true }).safeParse(reply).data;
    if (!log) return;
    const hasMoved = log.latest !== (this.#lastLogged ?? log.latest);
    const isFirst = this.#lastLogged === undefined;
    this.#lastLogged = log.latest;
    if (hasMoved) this.noteChange();
    else if (isFirst || this.#hasFailed) this.start();
    // A quiet log says nothing of a copy that is still being filled.
    else if (!this.isBehind && !this.#job.isRunning) this.#noteCurrent(NOTE_EVERY_MS);
  }

  idle(): Promise<void> {
    return this.#job.idle();
  }

  stop(): Promise<void> {
    return this.#job.stop();
  }

  /** One step moves one page, so that new work in the outbox never waits for a long sync. */
  async #step(): Promise<void> {
    try {
      this.#hasFailed = !(await this.#sendOutbox());
      if (!this.#hasFailed && (await this.#syncOnePage())) this.start();
    } catch (error) {
      this.#hasFailed = true;
      if (!isOutage(error)) throw error;
    } finally {
      this.#setup.onProgress();
    }
  }

  async #sendOutbox(): Promise<boolean> {
    const { connection, outbox, onProgress, onSent } = this.#setup;
    if (!outbox.next()) return true;
    this.#heard++;
    for (let entry = outbox.next(); entry; entry = outbox.next()) {
      if (this.#job.isStopped || !(await replay(connection, outbox, entry))) return false;
      onProgress();
    }
    onSent();
    return true;
  }

  /** Resolves to whether there is more to do. */
  async #syncOnePage(): Promise<boolean> {
    const heard = this.#heard;
    if (await syncPage(this.#setup, 'tickets')) return true;
    if (this.#setup.outbox.next()) return true;
    this.#synced = heard;

    const { copy, outbox } = this.#setup;
    // Catalogues that are not whole are not shown. Whole ones are, and may be far older than this.
    if (!(await copy.state()).catalogues.is_whole) this.#noteCurrent(0);
    const hasMore = await this.#syncCatalogues();
    if (!hasMore && !outbox.next()) this.#noteCurrent(0);
    return hasMore;
  }

  async #syncCatalogues(): Promise<boolean> {
    const { copy, settings } = this.#setup;
    if (settings.values.keepsCatalogues) return syncPage(this.#setup, 'catalogues');
    const { catalogues } = await copy.state();
    if (catalogues.sequence > 0) await copy.inTurn(() => copy.dropCatalogues());
    return false;
  }

  #noteCurrent(unlessWithinMs: number): void {
    const { settings } = this.#setup;
    const { currentAt } = settings.values;
    if (currentAt && Date.now() - Date.parse(currentAt) < unlessWithinMs) return;
    settings.change({ currentAt: new Date().toISOString() });
  }
}
