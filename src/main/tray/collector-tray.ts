import { app, BrowserWindow, Menu, Notification, Tray } from 'electron';
import { collectorListSchema, type CollectorStatus } from '#shared/api/collectors.ts';
import { describeSources, SOURCES_ROUTE } from '#shared/source-health.ts';
import type { Workspaces } from '../workspaces.ts';
import { trayIcon } from './tray-icon.ts';

const REFRESH_MS = 30_000;

/** Keeps the app running without windows for as long as this computer has a collector on. */
export class CollectorTray {
  readonly #workspaces: Workspaces;
  #tray: Tray | undefined;
  #timer: NodeJS.Timeout | undefined;
  #hasExplained = false;

  constructor(workspaces: Workspaces) {
    this.#workspaces = workspaces;
  }

  followWindows(): void {
    app.on('window-all-closed', () => void this.#refresh());
    app.on('browser-window-created', () => this.#hide());
  }

  async #refresh(): Promise<void> {
    const collectors = await this.#collectors();
    if (BrowserWindow.getAllWindows().length > 0) return;
    if (collectors.some(({ enabled }) => enabled)) {
      this.#show(describeSources(collectors));
    } else {
      this.#hide();
      if (process.platform !== 'darwin') app.quit();
    }
  }

  /** A workspace that has not been opened is not collecting, and is not opened just to ask. */
  async #collectors(): Promise<CollectorStatus[]> {
    const local = this.#workspaces.ifOpen('local');
    if (!local?.portal.isStarted) return [];
    const reply = await local.request('/v0/collectors').catch(() => undefined);
    return collectorListSchema.safeParse(reply).data?.data ?? [];
  }

  #show(state: string): void {
    const open = (): void => void this.#workspaces.current.windows.showMain();
    const openSources = (): void => void this.#workspaces.switchTo('local', SOURCES_ROUTE);
    this.#tray ??= new Tray(trayIcon()).on('click', () => process.platform !== 'darwin' && open());
    this.#tray.setToolTip(`Watchfloor: ${state}`);
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: 'Open Watchfloor', click: open },
        { label: state, click: openSources },
        { type: 'separator' },
        { label: 'Quit Watchfloor', click: () => app.quit() },
      ]),
    );
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#refresh(), REFRESH_MS);
    this.#explainOnce();
  }

  /** On macOS nobody expects an app to end with its windows. */
  #explainOnce(): void {
    if (this.#hasExplained || process.platform === 'darwin') return;
    this.#hasExplained = true;
    const body = 'To stop it, choose Quit from its icon in the tray.';
    new Notification({ title: 'Watchfloor is still collecting', body, silent: true }).show();
  }

  #hide(): void {
    clearTimeout(this.#timer);
    this.#tray?.destroy();
    this.#tray = undefined;
  }
}
