import type { BrowserWindow, Rectangle, Session, WebContents } from 'electron';
import type { DesktopEvents } from '#shared/ipc.ts';
import type { Threshold } from '#shared/ipc/windows.ts';
import { contentOfRoute, type WindowContent } from '#shared/window-content.ts';
import type { AskPortal } from '../ask-portal.ts';
import { AlertWatcher } from '../notifications/alert-watcher.ts';
import { showBadge, SystemNotices } from '../notifications/system-notices.ts';
import { raise, tell, tellOnceLoaded } from './app-window.ts';
import { readArrangement, writeArrangement, type Arrangement } from './arrangement.ts';
import { connectedDisplays } from './displays.ts';
import { OpenWindows } from './open-windows.ts';
import { pageRoute } from './page-route.ts';
import { displayOf, type Placement } from './window-placement.ts';

export interface WindowsSetup {
  session: Session;
  /** The workspace's own folder. */
  folder: string;
  request: AskPortal;
}

/** All that one workspace shows on the desktop. A window belongs to it for life, through its session. */
export class WorkspaceWindows {
  readonly #session: Session;
  readonly #folder: string;
  readonly #alerts: AlertWatcher;
  readonly #notices = new SystemNotices((route) => this.showMain({ route }));
  #arrangement: Arrangement;
  #open: OpenWindows | undefined;
  #lead: number | null = null;

  constructor({ session, folder, request }: WindowsSetup) {
    this.#session = session;
    this.#folder = folder;
    this.#arrangement = readArrangement(folder);
    this.#alerts = new AlertWatcher({
      ask: request,
      threshold: () => this.threshold,
      onCount: (count) => showBadge(count, this.main),
      onNotice: (notice) => this.#notices.show(notice),
    });
  }

  get main(): BrowserWindow | undefined {
    return this.#open?.main;
  }

  get all(): BrowserWindow[] {
    return this.#open ? [this.#open.main, ...this.#open.sides] : [];
  }

  /** The alert under the queue's cursor, which following windows show. */
  get lead(): number | null {
    return this.#lead;
  }

  get threshold(): Threshold {
    return this.#arrangement.threshold;
  }

  setLead(id: number | null): void {
    this.#lead = id;
    this.broadcast('queue:lead-changed', id);
  }

  setThreshold(threshold: Threshold): void {
    this.#remember({ threshold });
  }

  owns(contents: WebContents): boolean {
    return contents.session === this.#session;
  }

  /** The route may come from a link. `bounds` serve a workspace that has no arrangement yet. */
  showMain({ route, bounds }: { route?: string; bounds?: Rectangle } = {}): BrowserWindow {
    const page = route && pageRoute(route);
    if (page) this.tellMain('desktop:navigate', page);
    const open = this.#open ?? this.#openAll(page || '/', bounds);
    raise(open.main);
    const content = route && contentOfRoute(route);
    if (content) open.showSide(content);
    return open.main;
  }

  showSide(content: WindowContent): void {
    (this.#open ?? this.#openAll('/')).showSide(content);
  }

  broadcast<Channel extends keyof DesktopEvents>(
    channel: Channel,
    payload: DesktopEvents[Channel],
  ): void {
    for (const window of this.all) tell(window, channel, payload);
  }

  tellMain<Channel extends keyof DesktopEvents>(
    channel: Channel,
    payload: DesktopEvents[Channel],
  ): void {
    if (this.main) tellOnceLoaded(this.main, channel, payload);
  }

  portalChanged(changed: DesktopEvents['portal:changed']): void {
    this.broadcast('portal:changed', changed);
    if (changed === 'all' || changed.includes('incidents')) this.#alerts.checkSoon();
  }

  /** After a sign-out, nothing of the account may stay in a side window's cache or on the badge. */
  forgetAccount(): void {
    this.#lead = null;
    this.#alerts.forget();
    this.#notices.withdraw();
    for (const side of this.#open?.sides ?? []) side.reload();
  }

  /** Takes the workspace off the desktop. Its arrangement is kept for the next time. */
  closeAll(): void {
    this.#alerts.stop();
    this.#notices.withdraw();
    this.#open?.close();
  }

  #openAll(route: string, bounds?: Rectangle): OpenWindows {
    const { main = bounds && placementAt(bounds), sides } = this.#arrangement;
    this.#open = new OpenWindows({
      session: this.#session,
      route,
      layout: { main, sides },
      onRearranged: (layout) => this.#remember(layout),
      onClosed: () => {
        this.#open = undefined;
        this.#lead = null;
      },
      openInMain: (page) => this.showMain({ route: page }),
    });
    void this.#alerts.start();
    return this.#open;
  }

  #remember(change: Partial<Arrangement>): void {
    this.#arrangement = { ...this.#arrangement, ...change };
    try {
      writeArrangement(this.#folder, this.#arrangement);
    } catch (error) {
      // A full disk must not keep a window from closing.
      console.error(error);
    }
  }
}

function placementAt(bounds: Rectangle): Placement {
  return { bounds, isMaximised: false, display: displayOf(bounds, connectedDisplays()) };
}
