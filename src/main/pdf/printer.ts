import { app, BrowserWindow, type Session, type WebContents } from 'electron';
import { APP_ORIGIN, type RequestOf } from '#shared/ipc.ts';
import type { DocumentLabel } from '#shared/ipc/documents.ts';
import { usualPaperIn, type Paper } from '#shared/paper.ts';
import type { Preferences } from '../preferences.ts';
import { sandboxedPreferences } from '../security/lock-down.ts';
import { pageLayout, type PageSetup } from './page-layout.ts';

/** Longer than the keychain's prompt may take, so that its own message is the one shown. */
const TIMEOUT_MS = 90_000;

type PageReport = RequestOf<'print:finished'>;

export interface PrintedDocument extends DocumentLabel {
  pdf: Uint8Array;
}

export function preferredPaper(preferences: Preferences): Paper {
  return preferences.values.paper ?? usualPaperIn(app.getLocaleCountryCode());
}

export function ticketPrintRoute(id: number): string {
  return `/print/ticket/${id}`;
}

/** Prints a route through a hidden window, whose page says when it is ready. */
export class Printer {
  readonly #waiting = new Map<WebContents, (report: PageReport) => void>();

  /** The session decides which workspace the page reads. */
  async print(session: Session, route: string, setup: PageSetup): Promise<PrintedDocument> {
    const webPreferences = { ...sandboxedPreferences(session), backgroundThrottling: false };
    const window = new BrowserWindow({ show: false, webPreferences });
    const { webContents } = window;
    const { promise: failure, reject } = Promise.withResolvers<never>();
    const fail = (cause: string): void => reject(new Error(`The PDF was not made: ${cause}.`));
    const timer = setTimeout(() => fail('its page took too long to draw'), TIMEOUT_MS);
    webContents.once('render-process-gone', (_event, { reason }) =>
      fail(`its page stopped (${reason})`),
    );
    try {
      return await Promise.race([this.#draw(webContents, route, setup), failure]);
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(webContents);
      window.destroy();
    }
  }

  pageFinished(contents: WebContents, report: PageReport): void {
    this.#waiting.get(contents)?.(report);
  }

  async #draw(contents: WebContents, route: string, setup: PageSetup): Promise<PrintedDocument> {
    const finished = new Promise<PageReport>((resolve) => this.#waiting.set(contents, resolve));
    await contents.loadURL(APP_ORIGIN + route);
    const report = await finished;
    if ('error' in report) throw new Error(report.error);
    return { ...report, pdf: await contents.printToPDF(pageLayout(report, setup)) };
  }
}
