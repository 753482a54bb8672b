import { setTimeout as sleep } from 'node:timers/promises';
import { defangText } from '#shared/defang.ts';
import type { Desktop } from '../e2e/support/desktop.ts';
import { withSeededDesktop, type DesktopOptions } from './seeded-desktop.ts';
import { median } from './statistics.ts';

const ROUNDS = 7;
const TARGET = 0.5;
/** Long enough for the next spare window to load, as it would between an analyst's pop-outs. */
const SPARE_MS = 3000;
const READING_MS = 1200;

/** Answers the time just after the first frame that holds the heading. */
function whenPainted(heading: string) {
  return `new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The heading was never painted.')), 30000);
    const look = () => {
      const found = document.querySelector('article h2');
      if (found?.textContent !== ${JSON.stringify(heading)}) return;
      if (found.closest('[aria-busy=true]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { attributes: true, characterData: true, childList: true, subtree: true });
    look();
  })`;
}

/** A new sandboxed window with one line of text: no script, no styles and no data. */
function timeBareWindow(desktop: Desktop) {
  return desktop.app.evaluate(async ({ BrowserWindow }, script) => {
    const start = Date.now();
    const webPreferences = { partition: 'bare', sandbox: true };
    const window = new BrowserWindow({ width: 820, height: 900, webPreferences });
    await window.loadURL('data:text/html,<article><h2>Ticket</h2></article>');
    const painted: number = await window.webContents.executeJavaScript(script);
    window.destroy();
    return painted - start;
  }, whenPainted('Ticket'));
}

/** From the main window's request until the window is on screen and has drawn the ticket. */
function timePopOut(desktop: Desktop, { id, name }: { id: number; name: string }) {
  const scripts = {
    request: `watchfloor.request('window:open', { kind: 'alert', id: ${id} })`,
    painted: whenPainted(defangText(name)),
  };
  return desktop.app.evaluate(async ({ BrowserWindow }, { request, painted }) => {
    const windows = BrowserWindow.getAllWindows();
    const main = windows.find((window) => window.isVisible());
    const spare = windows.find((window) => !window.isVisible());
    if (!main || !spare) throw new Error('There is no spare window.');
    const start = Date.now();
    await main.webContents.executeJavaScript(request);
    const drawn: number = await spare.webContents.executeJavaScript(painted);
    spare.close();
    return drawn - start;
  }, scripts);
}

async function measure(desktop: Desktop, chooseAlert: (round: number) => Promise<number>) {
  const rounds = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await sleep(SPARE_MS);
    const bare = await timeBareWindow(desktop);
    const alert = await desktop.api(`issue/incidents/${await chooseAlert(round)}`);
    await sleep(READING_MS);
    rounds.push({ bare, ticket: await timePopOut(desktop, alert) });
  }
  return {
    'bare window (ms)': median(rounds.map(({ bare }) => bare)),
    'pop-out (ms)': median(rounds.map(({ ticket }) => ticket)),
    ratio: Number(median(rounds.map(({ bare, ticket }) => ticket / bare)).toFixed(2)),
  };
}

async function moveCursor({ page }: Desktop) {
  const before = page.url();
  await page.getByRole('listbox', { name: 'Alerts' }).press('j');
  await page.waitForURL(({ href }) => href !== before);
  return Number(new URL(page.url()).pathname.split('/').at(-1));
}

/** The target is for the queue's own pop-out. Any other alert has to be fetched and drawn first. */
export function popOut(options: DesktopOptions = {}) {
  return withSeededDesktop(options, async (desktop) => {
    const { ids } = await desktop.api('queue');
    const atCursor = await measure(desktop, () => moveCursor(desktop));
    const other = await measure(desktop, async (round) => ids.at(-round));
    return [
      { alert: 'Under the cursor', ...atCursor, target: TARGET, met: atCursor.ratio <= TARGET },
      { alert: 'Any other', ...other },
    ];
  });
}
