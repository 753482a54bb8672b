import { app, Menu, type BrowserWindow } from 'electron';
import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '#shared/ipc/windows.ts';
import { ASPECT_NAMES, ASPECTS, type Aspect } from '#shared/window-content.ts';
import type { HelpActions } from '../help/help-actions.ts';
import { showThirdPartyNotices } from '../help/third-party-notices.ts';
import { SettledCall } from '../settled-call.ts';
import { routeOf, tell } from './app-window.ts';
import { itemFor } from './context-menu.ts';
import { displayChoices, onDisplaysChanged, sendToDisplay } from './displays.ts';
import { mayDiscard } from './unsaved-work.ts';

export interface MenuActions extends HelpActions {
  /** The main window first. */
  windows(): BrowserWindow[];
  importFiles(): void;
  importFolder(): void;
  goTo(route: string): void;
  openFollower(aspect: Aspect): void;
}

const SEPARATOR: Item = { type: 'separator' };
const IS_MAC = process.platform === 'darwin';
const REBUILD_DELAY_MS = 100;

const PAGES: [label: string, route: string, accelerator?: string][] = [
  ['Dashboard', '/', 'CmdOrCtrl+Shift+H'],
  ['Incident Management', '/incidentmanagement', 'CmdOrCtrl+1'],
  ['Intelligence', '/analytics/intelligence', 'CmdOrCtrl+2'],
  ['Search', '/search', 'CmdOrCtrl+3'],
  ['Look-up', '/lookup', 'CmdOrCtrl+4'],
  ['Catalogs', '/catalogs', 'CmdOrCtrl+5'],
  ['Vulnerabilities', '/vulnerabilities', 'CmdOrCtrl+6'],
  ['Service Requests', '/servicerequests', 'CmdOrCtrl+7'],
];

const VIEW: Item[] = [
  SEPARATOR,
  { role: 'resetZoom' },
  { role: 'zoomIn' },
  { role: 'zoomOut' },
  SEPARATOR,
  { role: 'togglefullscreen' },
];

/** The menu bar. Its ticket commands are those of the window that had the focus last. */
export class ApplicationMenu {
  readonly #actions: MenuActions;
  readonly #commands = new WeakMap<BrowserWindow, MenuCommand[]>();
  readonly #rebuilding = new SettledCall(() => this.#build(), REBUILD_DELAY_MS);
  #focusedId = 0;
  #built = '';

  constructor(actions: MenuActions) {
    this.#actions = actions;
    app.on('browser-window-focus', (_event, window) => {
      this.#focusedId = window.id;
      this.#rebuilding.request();
    });
    onDisplaysChanged(() => this.#rebuilding.request());
    this.#build();
  }

  offer(window: BrowserWindow, commands: MenuCommand[]): void {
    this.#commands.set(window, commands);
    this.#rebuilding.request();
  }

  /** A native menu takes the focus from every window while it is open. */
  get #window(): BrowserWindow | undefined {
    const windows = this.#actions.windows();
    return windows.find(({ id }) => id === this.#focusedId) ?? windows[0];
  }

  #build(): void {
    const template: Item[] = [
      ...(IS_MAC ? [this.#appMenu()] : []),
      { label: '&File', submenu: this.#file() },
      { role: 'editMenu' },
      { label: '&View', submenu: [this.#reload(), ...VIEW] },
      { label: '&Go', submenu: this.#go() },
      { label: '&Ticket', submenu: this.#ticket() },
      { label: '&Window', role: 'window', submenu: this.#windows() },
      { label: '&Help', role: 'help', submenu: this.#help() },
    ];
    // Replacing the menu would close it under the analyst's hand.
    const built = JSON.stringify(template);
    if (built !== this.#built) Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    this.#built = built;
  }

  #appMenu(): Item {
    const roles = ['hide', 'hideOthers', 'unhide'] as const;
    const submenu: Item[] = [
      { role: 'about' },
      SEPARATOR,
      this.#page('Settings…', '/settings', 'Cmd+,'),
      SEPARATOR,
      { role: 'services' },
      SEPARATOR,
      ...roles.map((role) => ({ role })),
      SEPARATOR,
      { role: 'quit' },
    ];
    return { label: app.name, submenu };
  }

  #file(): Item[] {
    const imports: Item[] = [
      {
        label: 'Import Files…',
        accelerator: 'CmdOrCtrl+O',
        click: () => this.#actions.importFiles(),
      },
      { label: 'Import Folder…', click: () => this.#actions.importFolder() },
      SEPARATOR,
    ];
    if (IS_MAC) return [...imports, { role: 'close' }];
    const settings = this.#page('Settings', '/settings', 'Ctrl+,');
    return [...imports, settings, SEPARATOR, { role: 'close' }, { role: 'quit' }];
  }

  #reload(): Item {
    return this.#onWindow({ label: 'Reload', accelerator: 'CmdOrCtrl+R' }, (window) => {
      void mayDiscard([window], 'reload').then((may) => may && window.reload());
    });
  }

  #go(): Item[] {
    const travel = (label: string, accelerator: string, offset: number): Item =>
      this.#onWindow({ label, accelerator }, ({ webContents }) =>
        webContents.navigationHistory.goToOffset(offset),
      );
    return [
      travel('Back', IS_MAC ? 'Cmd+[' : 'Alt+Left', -1),
      travel('Forward', IS_MAC ? 'Cmd+]' : 'Alt+Right', 1),
      SEPARATOR,
      ...PAGES.map((page) => this.#page(...page)),
      SEPARATOR,
      this.#onWindow({ label: 'Copy Link to This Page' }, (window) =>
        tell(window, 'desktop:copy-link', routeOf(window.webContents.getURL())),
      ),
    ];
  }

  #ticket(): Item[] {
    const commands = (this.#window && this.#commands.get(this.#window)) ?? [];
    if (commands.length === 0) return [{ label: 'No Alert Is Open', enabled: false }];
    return commands.map((command) => this.#command(itemFor(command), command.title));
  }

  #windows(): Item[] {
    const displays = displayChoices();
    const sendTo = (item: Item, target: number | 'next'): Item =>
      this.#onWindow({ ...item, enabled: displays.length > 1 }, (window) =>
        sendToDisplay(window, target),
      );
    const macOnly: Item[] = IS_MAC ? [SEPARATOR, { role: 'zoom' }, { role: 'front' }] : [];
    return [
      { role: 'minimize' },
      SEPARATOR,
      ...ASPECTS.map((aspect) => ({
        label: `Follow the Queue’s ${ASPECT_NAMES[aspect]}`,
        click: () => this.#actions.openFollower(aspect),
      })),
      SEPARATOR,
      sendTo({ label: 'Send to Next Display', accelerator: 'CmdOrCtrl+Shift+D' }, 'next'),
      ...displays.map(({ id, label }) => sendTo({ id: String(id), label: `Send to ${label}` }, id)),
      ...macOnly,
    ];
  }

  #help(): Item[] {
    const items: Item[] = [
      this.#command({ label: 'Keyboard Shortcuts' }, '?'),
      SEPARATOR,
      { label: 'Check for Updates…', click: () => this.#actions.checkForUpdates() },
      { label: 'Save Diagnostics…', click: () => this.#actions.saveDiagnostics() },
      { label: 'Third-Party Notices', click: () => void showThirdPartyNotices() },
    ];
    return IS_MAC ? items : [...items, SEPARATOR, { role: 'about', label: `About ${app.name}` }];
  }

  #page(label: string, route: string, accelerator?: string): Item {
    return { label, accelerator, click: () => this.#actions.goTo(route) };
  }

  #command(item: Item, command: string): Item {
    return this.#onWindow(item, (window) => tell(window, 'desktop:run-command', command));
  }

  #onWindow(item: Item, act: (window: BrowserWindow) => void): Item {
    return { ...item, click: () => this.#window && act(this.#window) };
  }
}
