import { BrowserWindow, nativeTheme } from 'electron';
import type { BrowserWindowConstructorOptions, Session } from 'electron';
import { eventChannel } from '#shared/ipc-channels.ts';
import { APP_ORIGIN, type DesktopEvents } from '#shared/ipc.ts';
import { BUNDLE } from '../bundle-paths.ts';
import { sandboxedPreferences } from '../security/lock-down.ts';
import { offerReloadOnCrash } from './crash-recovery.ts';

/**
 * Steady triage grows V8's space for new objects to 40 MB, and a window on screen never gives that
 * back. This bounds it at a quarter, for collections that are more frequent and each shorter.
 */
const SMALL_NURSERY = '--js-flags=--max-semi-space-size=4';

/** A window that is loading a route of the interface, and is not shown yet. */
export function createWindow(
  session: Session,
  route: string,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    title: 'Watchfloor',
    icon: BUNDLE.icon,
    backgroundColor: pageBackground(),
    webPreferences: { ...sandboxedPreferences(session), additionalArguments: [SMALL_NURSERY] },
  });
  offerReloadOnCrash(window);
  // Closing a window while it loads is no failure.
  window.loadURL(APP_ORIGIN + route).catch((error) => window.isDestroyed() || console.error(error));
  return window;
}

/** The page's own, so that a new window does not flash white. */
export function pageBackground(): string {
  return nativeTheme.shouldUseDarkColors ? '#1c2127' : '#ffffff';
}

export function tell<Channel extends keyof DesktopEvents>(
  window: BrowserWindow,
  channel: Channel,
  payload: DesktopEvents[Channel],
): void {
  if (!window.isDestroyed()) window.webContents.send(eventChannel(channel), payload);
}

/** A page that is still loading has no listeners, so what it must not miss waits for it. */
export function tellOnceLoaded<Channel extends keyof DesktopEvents>(
  window: BrowserWindow,
  channel: Channel,
  payload: DesktopEvents[Channel],
): void {
  if (window.isDestroyed()) return;
  const send = (): void => tell(window, channel, payload);
  if (window.webContents.isLoading()) window.webContents.once('did-stop-loading', send);
  else send();
}

export function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

export function routeOf(address: string): string {
  return address.slice(APP_ORIGIN.length);
}
