import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { isWindowRoute, SIDE_WINDOW_ROOT } from '#shared/window-content.ts';
import { projectRoot } from '../../support/real-data.ts';
import { steadyEvaluation } from './steady-evaluation.ts';

const WINDOW_TIMEOUT_MS = 60_000;

export interface LaunchOptions {
  /** Null names none, so set `XDG_CONFIG_HOME`. */
  dataFolder: string | null;
  env?: Record<string, string>;
  args?: string[];
  /** A packaged app's executable, to run in place of the checkout. */
  packaged?: string;
}

/** The real app, driven as an analyst would. Only the native dialogs are answered from outside. */
export class Desktop {
  app: ElectronApplication;
  page: Page;
  /** What any window wrote to its console as an error, CSP violations included. */
  errors: string[];

  constructor(app: ElectronApplication, page: Page, errors: string[]) {
    this.app = app;
    this.page = page;
    this.errors = errors;
  }

  static async launch({ dataFolder, env, args = [], packaged }: LaunchOptions) {
    const appFolder = packaged ? [] : [projectRoot];
    const data = dataFolder === null ? [] : ['--data', dataFolder];
    const isRoot = process.getuid?.() === 0;
    const inherited = Object.entries(process.env).flatMap(([name, value]) =>
      value === undefined || name === 'WATCHFLOOR_DB_KEY' ? [] : [[name, value]],
    );
    const app = await _electron.launch({
      executablePath: packaged ?? process.env.ELECTRON_EXEC_PATH,
      args: [...appFolder, ...(isRoot ? ['--no-sandbox'] : []), ...data, ...args],
      // No collector reaches a real service. A test that collects names a mirror of its own.
      env: { ...Object.fromEntries(inherited), WATCHFLOOR_MIRROR: 'none', ...env },
      // Playwright would otherwise force the light theme.
      colorScheme: null,
    });
    steadyEvaluation(app);
    const errors: string[] = [];
    app.context().on('weberror', (error) => errors.push(String(error.error())));
    app.context().on('console', (message) => {
      // Chromium logs every refused request, and some tests ask for refusals.
      const isRefusal = message.text().startsWith('Failed to load resource: the server responded');
      if (message.type() === 'error' && !isRefusal) errors.push(message.text());
    });
    const [page] = await Promise.all([mainWindowOf(app), discardWhenAsked(app)]);
    return new Desktop(app, page, errors);
  }

  /** Calls the API from the main window, through the proxy. */
  api(path: string, method = 'GET', body?: unknown) {
    return this.page.evaluate(
      async (request) => (await fetch(`/api/v0/${request.path}`, request.init)).json(),
      { path, init: { method, body: JSON.stringify(body) } },
    );
  }

  async total(collection: string, filter = ''): Promise<number> {
    return (await this.api(`${collection}/?length=0&filter=${encodeURIComponent(filter)}`)).total;
  }

  /** Goes to a route as a `watchfloor://` link would, and waits until the app is there. */
  async goTo(route: string) {
    await this.page.goto(`app://watchfloor${route}`);
    await this.page.getByRole('main').waitFor();
  }

  async startImport(...paths: string[]) {
    await this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
    }, paths);
    const before = (await this.api('metis/tasks')).total;
    const panel = this.page.getByRole('region', { name: 'Imports' });
    const opener = this.page.getByRole('button', { name: 'Import', exact: true });
    await panel.or(opener).first().waitFor();
    if (!(await panel.isVisible())) await opener.click();
    await panel.getByRole('button', { name: 'Import files…' }).click();
    await expect.poll(async () => (await this.api('metis/tasks')).total).toBeGreaterThan(before);
  }

  /** Imports through the dialog, and returns the card that reports on it. */
  async importFiles(...paths: string[]) {
    await this.startImport(...paths);
    await this.untilIdle();
    return this.page.getByRole('region', { name: 'Imports' }).getByRole('listitem').first();
  }

  async untilIdle() {
    const newest = async () => (await this.api('metis/tasks')).data[0]?.finished_at;
    await expect.poll(newest, { timeout: 120_000 }).toBeTruthy();
  }

  async saveTo(filePath: string) {
    await this.app.evaluate(({ dialog }, chosen) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
    }, filePath);
  }

  /** The windows that show something. The hidden spare, which waits for a pop-out, does not. */
  windows() {
    return this.app.windows().filter(isInUse);
  }

  /** Waits for a window whose address holds the route. */
  windowAt(route: string) {
    return untilFound(() => this.windows().find((page) => page.url().includes(route)));
  }

  /** Does something that opens a window, and returns that window. */
  async newWindow(action: () => Promise<unknown>) {
    const before = this.windows();
    await action();
    return untilFound(() => this.windows().find((page) => !before.includes(page)));
  }

  /** Pages have links of the same names, which come and go as they load. */
  menuEntry(label: string) {
    return this.page.getByRole('navigation', { name: 'Menu' }).getByTitle(label, { exact: true });
  }

  async openQueue() {
    await this.menuEntry('Incident Management').click();
  }

  async openSample() {
    const button = this.page.getByRole('button', { name: 'Open the sample workspace' });
    this.page = await this.newWindow(() => button.click());
    await this.openQueue();
    await this.page.getByRole('article', { name: 'Ticket' }).waitFor();
  }

  async setTheme(theme: 'light' | 'dark') {
    await this.app.evaluate(({ nativeTheme }, source) => {
      nativeTheme.themeSource = source;
    }, theme);
    await expect(this.page.locator('body.bp6-dark')).toHaveCount(theme === 'dark' ? 1 : 0);
  }

  async resize(width: number, height: number) {
    const window = await this.app.browserWindow(this.page);
    await window.evaluate((native, size) => native.setContentSize(size.width, size.height), {
      width,
      height,
    });
    await expect.poll(() => this.page.evaluate('innerWidth')).toBe(width);
  }

  async close() {
    // A test may have put in answers of its own, or have ended the app.
    await discardWhenAsked(this.app).catch(() => undefined);
    await this.app.close();
  }
}

/** Nobody is there to answer the question about unsaved work, which would hold a window open. */
function discardWhenAsked(app: ElectronApplication) {
  return app.evaluate(({ dialog }) => {
    const show = dialog.showMessageBox.bind(dialog);
    dialog.showMessageBox = async (...args) =>
      args.at(-1).message.startsWith('Discard unsaved work')
        ? { response: 0, checkboxChecked: false }
        : show(...args);
  });
}

function isInUse(page: Page) {
  const { protocol, pathname } = new URL(page.url() || 'about:blank');
  return protocol === 'app:' && pathname !== SIDE_WINDOW_ROOT;
}

/** Side windows that come back after a restart may load before it. */
function mainWindowOf(app: ElectronApplication) {
  const isMain = (page: Page) => isInUse(page) && !isWindowRoute(new URL(page.url()).pathname);
  return untilFound(() => app.windows().find(isMain));
}

async function untilFound(find: () => Page | undefined) {
  const deadline = Date.now() + WINDOW_TIMEOUT_MS;
  while (Date.now() < deadline) {
    const page = find();
    if (page) return page;
    await sleep(25);
  }
  throw new Error('The window did not open.');
}
