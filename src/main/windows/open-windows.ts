import { app, type BrowserWindow, type Event, type Session } from 'electron';
import { contentOfRoute, SIDE_WINDOW_ROOT, windowRoute } from '#shared/window-content.ts';
import type { WindowContent } from '#shared/window-content.ts';
import { SettledCall } from '../settled-call.ts';
import { createWindow, pageBackground, raise, routeOf, tellOnceLoaded } from './app-window.ts';
import type { Arrangement } from './arrangement.ts';
import { attachContextMenu } from './context-menu.ts';
import { connectedDisplays, onDisplaysChanged, placementOf } from './displays.ts';
import { PlacedWindow } from './placed-window.ts';
import { SpareWindow } from './spare-window.ts';
import { askBeforeClosing } from './unsaved-work.ts';
import { besideOthers, centred, emptiestDisplay, type Placement } from './window-placement.ts';

const MAIN_SIZE = { width: 1440, height: 900 };
const MAIN_OPTIONS = { minWidth: 900, minHeight: 560 };
const PINNED_SIZE = { width: 820, height: 900 };
const SIDE_OPTIONS = { ...PINNED_SIZE, minWidth: 480, minHeight: 400, autoHideMenuBar: true };
/** Three fit side by side on a full HD display. */
const FOLLOWER_WIDTH = 640;
/** Long enough for the system to report a lost display after it has moved that display's windows. */
const SETTLING_MS = 1000;

export type Layout = Pick<Arrangement, 'main' | 'sides'>;

interface Setup {
  session: Session;
  route: string;
  layout: Layout;
  onRearranged: (layout: Layout) => void;
  onClosed: () => void;
  openInMain: (route: string) => void;
}

/** A main window and its side windows, from when they open until they close together. */
export class OpenWindows {
  readonly #setup: Setup;
  readonly #main: PlacedWindow;
  readonly #sides = new Map<PlacedWindow, WindowContent>();
  readonly #spare = new SpareWindow(() => this.#createSide(SIDE_WINDOW_ROOT));
  readonly #saving = new SettledCall(() => this.#save(), SETTLING_MS);
  readonly #stopWatchingDisplays = onDisplaysChanged(() => this.#followDisplays());
  readonly #onQuit = (event: Event): void => {
    if (!event.defaultPrevented) this.close();
  };
  #isClosed = false;

  constructor(setup: Setup) {
    const { session, route, layout } = setup;
    this.#setup = setup;
    const main = createWindow(session, route, { ...MAIN_SIZE, ...MAIN_OPTIONS });
    this.#main = this.#adopt(main, layout.main ?? centred(MAIN_SIZE, connectedDisplays()[0]));
    for (const { content, placement } of layout.sides)
      this.#addSide(this.#createSide(windowRoute(content)), content, placement).showInactive();
    main.show();

    main.webContents.once('did-finish-load', () => this.#isClosed || this.#spare.warmSoon());
    askBeforeClosing(main, () => [main, ...this.sides]);
    main.on('close', (event) => event.defaultPrevented || this.#closeSides());
    // A window whose page ends first is destroyed with no `close`.
    main.once('closed', () => this.#closeSides());
    // Quitting closes windows one by one, which would look like the analyst giving each up.
    app.on('before-quit', this.#onQuit);
  }

  get main(): BrowserWindow {
    return this.#main.window;
  }

  /** With the spare, whose cache must not go stale either. */
  get sides(): BrowserWindow[] {
    const shown = [...this.#sides.keys()].map(({ window }) => window);
    return this.#spare.window ? [...shown, this.#spare.window] : shown;
  }

  showSide(content: WindowContent): void {
    const route = windowRoute(content);
    const [open] = [...this.#sides].find(([, shown]) => windowRoute(shown) === route) ?? [];
    if (open) raise(open.window);
    else this.#openSide(content);
  }

  close(): void {
    this.#closeSides();
    this.main.close();
  }

  #openSide(content: WindowContent): void {
    const route = windowRoute(content);
    const spare = this.#spare.take();
    if (spare) {
      tellOnceLoaded(spare, 'desktop:navigate', route);
      spare.setBackgroundColor(pageBackground());
    }
    const window = this.#addSide(
      spare ?? this.#createSide(route),
      content,
      this.#placeFor(content),
    );
    // A follower is there to be looked at, and the keys stay with the queue.
    if (content.kind === 'follow') window.showInactive();
    else window.show();
    this.#saving.request();
  }

  #createSide(route: string): BrowserWindow {
    return createWindow(this.#setup.session, route, SIDE_OPTIONS);
  }

  #addSide(window: BrowserWindow, content: WindowContent, placement: Placement): BrowserWindow {
    const side = this.#adopt(window, placement);
    this.#sides.set(side, content);
    askBeforeClosing(window, () => [window]);
    // Pinning and following are changes of route.
    window.webContents.on('did-navigate-in-page', (_event, address) => {
      const shown = contentOfRoute(routeOf(address));
      if (!shown || !this.#sides.has(side)) return;
      this.#sides.set(side, shown);
      this.#saving.request();
    });
    window.once('closed', () => this.#sides.delete(side) && this.#saving.request());
    return window;
  }

  #adopt(window: BrowserWindow, placement: Placement): PlacedWindow {
    const placed = new PlacedWindow(window, placement);
    const onMoved = (): void => this.#saving.request();
    window.on('move', onMoved).on('resize', onMoved);
    window.on('maximize', onMoved).on('unmaximize', onMoved);
    attachContextMenu(window, this.#setup.openInMain);
    return placed;
  }

  #placeFor(content: WindowContent): Placement {
    const taken = this.#placed().map(({ window }) => window.getBounds());
    const { display: busy } = placementOf(this.main);
    if (content.kind !== 'follow') return besideOthers(PINNED_SIZE, busy, taken);
    const display = emptiestDisplay(connectedDisplays(), busy, taken);
    return besideOthers({ width: FOLLOWER_WIDTH, height: display.workArea.height }, display, taken);
  }

  #placed(): PlacedWindow[] {
    return [this.#main, ...this.#sides.keys()].filter(({ window }) => !window.isDestroyed());
  }

  #followDisplays(): void {
    for (const placed of this.#placed()) placed.followDisplays();
  }

  #save(): void {
    if (this.#isClosed) return;
    for (const placed of this.#placed()) placed.noteMove();
    const sides = [...this.#sides].map(([{ wanted }, content]) => ({ content, placement: wanted }));
    this.#setup.onRearranged({ main: this.#main.wanted, sides });
  }

  /** They are remembered first, and come back with the main window. */
  #closeSides(): void {
    if (this.#isClosed) return;
    this.#save();
    this.#isClosed = true;
    this.#saving.cancel();
    this.#stopWatchingDisplays();
    app.off('before-quit', this.#onQuit);
    this.#spare.discard();
    for (const window of this.sides) if (!window.isDestroyed()) window.close();
    this.#setup.onClosed();
  }
}
