import { setTimeout as sleep } from 'node:timers/promises';
import type { Desktop } from '../e2e/support/desktop.ts';
import { withSeededDesktop } from './seeded-desktop.ts';
import { median } from './statistics.ts';

const ROUNDS = 7;
const TARGET = 0.5;
/** Long enough for the next spare window to load, as it would between an analyst's pop-outs. */
const REST_MS = 4000;

/** Answers the time of the first frame that is drawn after the selector matches. */
function whenPainted(selector: string) {
  return `new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector(${JSON.stringify(selector)})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { childList: true, subtree: true });
    look();
  })`;
}

/** A new sandboxed window with one line of text: no script, no styles and no data. */
function timeBareWindow(desktop: Desktop) {
  return desktop.app.evaluate(async ({ BrowserWindow }, script) => {
    const start = Date.now();
    const webPreferences = { partition: 'bare', sandbox: true };
    const window = new BrowserWindow({ width: 820, height: 900, webPreferences });
    await window.loadURL('data:text/html,<h1>Ticket</h1>');
    const painted: number = await window.webContents.executeJavaScript(script);
    window.destroy();
    return painted - start;
  }, whenPainted('h1'));
}

/** From the main window's request to the frame with the ticket, which no window has loaded before. */
function timePopOut(desktop: Desktop, id: number) {
  const scripts = {
    request: `watchfloor.request('window:open', { kind: 'alert', id: ${id} })`,
    painted: whenPainted('article[aria-label="Ticket"] h2'),
  };
  return desktop.app.evaluate(async ({ BrowserWindow }, { request, painted }) => {
    const windows = BrowserWindow.getAllWindows();
    const main = windows.find((window) => window.isVisible());
    const spare = windows.find((window) => !window.isVisible());
    if (!main || !spare) throw new Error('There is no spare window.');
    const drawn: Promise<number> = spare.webContents.executeJavaScript(painted);
    const start = Date.now();
    await main.webContents.executeJavaScript(request);
    const shown = Date.now();
    const elapsed = Math.max(shown, await drawn) - start;
    spare.close();
    return elapsed;
  }, scripts);
}

export function popOut() {
  return withSeededDesktop(async (desktop, firstAlertId) => {
    const rounds = [];
    for (let round = 1; round <= ROUNDS; round++) {
      await sleep(REST_MS);
      const bare = await timeBareWindow(desktop);
      await sleep(REST_MS / 4);
      rounds.push({ bare, ticket: await timePopOut(desktop, firstAlertId + round * 10_000) });
    }
    console.log(rounds);
    const ratio = median(rounds.map(({ bare, ticket }) => ticket / bare));
    return [
      {
        'bare window (ms)': median(rounds.map(({ bare }) => bare)),
        'pop-out (ms)': median(rounds.map(({ ticket }) => ticket)),
        ratio: Number(ratio.toFixed(2)),
        target: TARGET,
        met: ratio <= TARGET,
      },
    ];
  });
}
