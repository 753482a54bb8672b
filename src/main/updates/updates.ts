import { app, autoUpdater as nativeUpdater } from 'electron';
import type { AppUpdater } from 'electron-updater';
import { defaultDataFolder } from '#disk/data-folder.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/durations.ts';
import { faultOf } from '#shared/fault.ts';
import type { Policy } from '#shared/policy.ts';
import { describeUpdate, type UpdateStatus } from '#shared/update-status.ts';
import { log } from '../diagnostics/log.ts';
import { SettledCall } from '../settled-call.ts';
import { tell } from '../windows/app-window.ts';
import { workInHand } from '../work-in-hand.ts';
import type { Workspaces } from '../workspaces.ts';
import { leaveRestartNote } from './restart-note.ts';
import { describeUpdateProblem } from './update-problem.ts';
import { findUpdateSource, type UpdateSource } from './update-source.ts';

const FIRST_CHECK_MS = 5000;
const CHECK_EVERY_MS = 4 * HOUR_MS;
/** electron-updater's own time-out does not work through Chromium. */
const STALLED_AFTER_MS = 5 * MINUTE_MS;

/** Finds and downloads updates by itself, and installs one only when the analyst says so. */
export class Updates {
  readonly #workspaces: Workspaces;
  readonly #dataFolder: string;
  readonly #source: UpdateSource | undefined;
  readonly #stall = new SettledCall(() => void this.#hangUp(), STALLED_AFTER_MS);
  #status: UpdateStatus = { state: 'unchecked' };
  #updater: AppUpdater | undefined;
  #checking: Promise<void> | undefined;

  constructor(policy: Policy, workspaces: Workspaces, dataFolder: string) {
    this.#workspaces = workspaces;
    this.#dataFolder = dataFolder;
    const found = findUpdateSource(policy);
    if ('reason' in found) this.#status = { state: 'off', reason: found.reason };
    else this.#source = found;
  }

  get status(): UpdateStatus {
    return this.#status;
  }

  checkFromNowOn(): void {
    if (!this.#source) return;
    setTimeout(() => this.#status.state === 'unchecked' && void this.check(), FIRST_CHECK_MS);
    setInterval(() => void this.check(), CHECK_EVERY_MS);
  }

  /** Resolves once the feed has answered. A download goes on after that. It never rejects. */
  async check(): Promise<void> {
    if (!this.#source || ['downloading', 'ready'].includes(this.#status.state)) return;
    this.#checking ??= this.#ask(this.#source)
      .catch((error: unknown) => this.#fail(error))
      .finally(() => (this.#checking = undefined));
    await this.#checking;
  }

  async restart(): Promise<void> {
    const inHand = await workInHand(this.#workspaces);
    if (this.#status.state !== 'ready') throw new Error(describeUpdate(this.#status));
    if (inHand.length > 0) {
      throw new Error(`Watchfloor will not restart in the middle of this: ${inHand.join('; ')}.`);
    }
    leaveRestartNote(defaultDataFolder(), this.#dataFolder);
    log({ event: 'update', state: 'installing' });
    this.#updater?.quitAndInstall(true, true);
    const outcome = this.status;
    if (outcome.state === 'failed') throw new Error(outcome.problem);
  }

  async #ask(source: UpdateSource): Promise<void> {
    this.#become({ state: 'checking' });
    this.#updater ??= await this.#load(source);
    const result = await this.#updater.checkForUpdates();
    if (result?.isUpdateAvailable) void this.#download(this.#updater, result.updateInfo.version);
    else this.#become({ state: 'current' });
  }

  async #download(updater: AppUpdater, version: string): Promise<void> {
    this.#become({ state: 'downloading', version, percent: 0 });
    try {
      await updater.downloadUpdate();
      this.#become({ state: 'ready', version });
    } catch (error) {
      this.#fail(error);
    }
  }

  async #load(source: UpdateSource): Promise<AppUpdater> {
    const { createUpdater } = await import('./create-updater.ts');
    const updater = createUpdater(source, this.#workspaces.proxyLogins);
    updater.on('download-progress', ({ percent }) => {
      const status = this.#status;
      if (status.state === 'downloading') this.#become({ ...status, percent: Math.floor(percent) });
    });
    // Checks and downloads reject. An installation that fails says so only here.
    updater.on('error', (error) => this.#status.state === 'ready' && this.#fail(error));
    // The new version may start before this one has ended, and must not take it for a running app.
    nativeUpdater.on('before-quit-for-update', () => app.releaseSingleInstanceLock());
    return updater;
  }

  async #hangUp(): Promise<void> {
    await this.#updater?.netSession.closeAllConnections();
  }

  #fail(error: unknown): void {
    log({ event: 'error', source: 'updater', fault: faultOf(error) });
    this.#become({ state: 'failed', problem: describeUpdateProblem(error) });
  }

  #become(status: UpdateStatus): void {
    if (status.state !== this.#status.state) log({ event: 'update', state: status.state });
    this.#status = status;
    if (status.state === 'checking' || status.state === 'downloading') this.#stall.request();
    else this.#stall.cancel();
    for (const window of this.#workspaces.allWindows) tell(window, 'updates:changed', undefined);
  }
}
