import type { PrintToPDFOptions, WebContents } from 'electron';
import { APP_ORIGIN, type RequestOf } from '#shared/ipc.ts';
import type { WorkspaceKind } from '#shared/ipc/workspaces.ts';
import type { Workspace } from '../workspace.ts';

const READY_TIMEOUT_MS = 30_000;

type PageReport = RequestOf<'print:finished'>;

/** Prints tickets through a hidden window, which says when its page is ready. */
export class TicketPrinter {
  readonly #waiting = new Map<WebContents, (report: PageReport) => void>();

  async print(workspace: Workspace, id: number): Promise<Buffer> {
    const route = `/print/alert/${id}`;
    await workspace.request(`/v0/ping?ctx_source=pdf&ctx_path=${encodeURIComponent(route)}`);

    const window = workspace.windows.createHidden();
    const { webContents } = window;
    const { promise: ready, resolve } = Promise.withResolvers<PageReport>();
    const timer = setTimeout(
      () => resolve({ error: 'The page took too long to draw.' }),
      READY_TIMEOUT_MS,
    );
    this.#waiting.set(webContents, resolve);
    try {
      await window.loadURL(APP_ORIGIN + route);
      const page = await ready;
      if ('error' in page) throw new Error(page.error);
      return await webContents.printToPDF(layoutOf(page, workspace.kind));
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(webContents);
      window.destroy();
    }
  }

  pageFinished(contents: WebContents, report: PageReport): void {
    this.#waiting.get(contents)?.(report);
  }
}

function layoutOf(
  { title, marking }: { title: string; marking: string },
  workspace: WorkspaceKind,
): PrintToPDFOptions {
  const origin = workspace === 'sample' ? 'Watchfloor sample workspace (fictional)' : 'Watchfloor';
  const pageNumber = 'Page <span class="pageNumber"></span> of <span class="totalPages"></span>';
  return {
    pageSize: 'A4',
    printBackground: true,
    generateTaggedPDF: true,
    margins: { top: 0.8, bottom: 0.8, left: 0.7, right: 0.7 },
    displayHeaderFooter: true,
    headerTemplate: marginLine(origin, `<b>${escapeHtml(marking)}</b>`),
    footerTemplate: marginLine(escapeHtml(title), pageNumber),
  };
}

/** A header or footer inherits no styles from the page. */
function marginLine(left: string, right: string): string {
  const style =
    'display:flex;justify-content:space-between;width:100%;margin:0 0.7in;' +
    'font:8pt sans-serif;color:#5f6b7c';
  return `<div style="${style}"><span>${left}</span><span>${right}</span></div>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
