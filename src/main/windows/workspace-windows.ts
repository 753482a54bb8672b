import { BrowserWindow, nativeTheme } from 'electron';
import type { BrowserWindowConstructorOptions, Rectangle, Session, WebContents } from 'electron';
import { eventChannel } from '#shared/ipc-channels.ts';
import { APP_ORIGIN, type DesktopEvents } from '#shared/ipc.ts';
import { windowRoute, type WindowContent } from '#shared/window-content.ts';
import { sandboxedPreferences } from '../security/lock-down.ts';
import { attachContextMenu } from './context-menu.ts';

const MAIN = 'main';
const MAIN_SIZE = { width: 1440, height: 900, minWidth: 900, minHeight: 560 };
const TICKET_SIZE = { width: 820, height: 900, minWidth: 480, minHeight: 400 };

export interface WindowsSetup {
  session: Session;
  /** The workspace's own folder. */
  folder: string;
  /** Asks the workspace's portal. The path follows `/api`. */
  request: (path: string) => Promise<unknown>;
}

/** The windows of one workspace. Each belongs to it for life, through its session. */
export class WorkspaceWindows {
  readonly #session: Session;
  readonly #byKey = new Map<string, BrowserWindow>();

  constructor({ session }: WindowsSetup) {
    this.#session = session;
  }

  get main(): BrowserWindow | undefined {
    return this.#byKey.get(MAIN);
  }

  owns(contents: WebContents): boolean {
    return contents.session === this.#session;
  }

  showMain({ route, bounds }: { route?: string; bounds?: Rectangle } = {}): BrowserWindow {
    if (route) this.tellMain('desktop:navigate', route);
    return this.#show(MAIN, route ?? '/', { ...MAIN_SIZE, ...bounds });
  }

  showSide(content: WindowContent): void {
    this.#show(windowRoute(content), windowRoute(content), TICKET_SIZE);
  }

  /** A window that is never shown, for printing. The caller destroys it. */
  createHidden(): BrowserWindow {
    const webPreferences = { ...sandboxedPreferences(this.#session), backgroundThrottling: false };
    return new BrowserWindow({ show: false, webPreferences });
  }

  /** Each window has its own query cache, so each has to be told. */
  broadcast<Channel extends keyof DesktopEvents>(
    channel: Channel,
    payload: DesktopEvents[Channel],
  ): void {
    for (const window of this.#byKey.values())
      window.webContents.send(eventChannel(channel), payload);
  }

  tellMain<Channel extends keyof DesktopEvents>(
    channel: Channel,
    payload: DesktopEvents[Channel],
  ): void {
    const contents = this.main?.webContents;
    const send = (): void => contents?.send(eventChannel(channel), payload);
    if (contents?.isLoading()) contents.once('did-stop-loading', send);
    else send();
  }

  portalChanged(changed: DesktopEvents['portal:changed']): void {
    this.broadcast('portal:changed', changed);
  }

  closeAll(): void {
    for (const window of this.#byKey.values()) window.close();
  }

  #show(key: string, route: string, options: BrowserWindowConstructorOptions): BrowserWindow {
    const open = this.#byKey.get(key);
    if (open) {
      if (open.isMinimized()) open.restore();
      open.focus();
      return open;
    }

    const window = new BrowserWindow({
      ...options,
      title: 'Watchfloor',
      // The page's own background, so that a new window does not flash white.
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c2127' : '#ffffff',
      autoHideMenuBar: key !== MAIN,
      webPreferences: sandboxedPreferences(this.#session),
    });
    this.#byKey.set(key, window);
    window.once('close', () => this.#byKey.delete(key));
    attachContextMenu(window);
    window.loadURL(APP_ORIGIN + route).catch(console.error);
    return window;
  }
}
