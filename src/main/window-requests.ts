import { app, BrowserWindow, clipboard, dialog, nativeTheme, shell } from 'electron';
import { importByDialog, importPaths } from './imports.ts';
import { TicketPrinter } from './pdf/ticket-printer.ts';
import type { Preferences } from './preferences.ts';
import { saveFile } from './save-file.ts';
import { handleRequests, type RequestHandlers } from './security/checked-ipc.ts';
import type { Workspace } from './workspace.ts';
import type { Workspaces } from './workspaces.ts';

interface Sender {
  window: BrowserWindow;
  workspace: Workspace;
}

/** Answers what windows ask of the desktop. */
export function answerWindows(workspaces: Workspaces, preferences: Preferences): void {
  const printer = new TicketPrinter();
  const handlers: RequestHandlers<Sender> = {
    'desktop:describe': async (_, { workspace }) => ({
      workspace: workspace.kind,
      keySource: await workspace.portal.keySource(),
      theme: preferences.values.theme,
      clock: preferences.values.clock,
      version: app.getVersion(),
    }),
    'desktop:set-theme': (theme) => {
      nativeTheme.themeSource = theme;
      preferences.change({ theme });
    },
    'desktop:read-clock': () => preferences.values.clock,
    'desktop:set-clock': (clock, { workspace }) => {
      preferences.change({ clock });
      workspace.windows.broadcast('desktop:clock-changed', clock);
    },
    'desktop:open-link': (url, { window }) => openAfterConfirming(window, url),
    'desktop:copy': (text) => clipboard.writeText(text),
    'desktop:save-text': ({ fileName, text }, { window }) =>
      saveFile(window, fileName, async () => text),
    'workspace:switch': async (kind) => {
      await workspaces.switchTo(kind);
    },
    'import:choose-files': (_, { workspace, window }) =>
      importByDialog(workspace, window, 'openFile'),
    'import:dropped-paths': (paths, { workspace }) => importPaths(workspace, paths),
    'ticket:open-window': (id, { workspace }) => workspace.windows.showTicket(id),
    'ticket:save-pdf': (id, { workspace, window }) =>
      saveFile(window, `watchfloor-alert-${id}.pdf`, () => printer.print(workspace, id)),
    'print:finished': (report, { window }) => printer.pageFinished(window.webContents, report),
  };

  handleRequests(handlers, (contents) => {
    const window = BrowserWindow.fromWebContents(contents);
    const workspace = workspaces.ownerOf(contents);
    return window && workspace ? { window, workspace } : undefined;
  });
}

/** The main process asks, so that a page cannot open a link that the analyst has not seen. */
async function openAfterConfirming(parent: BrowserWindow, link: string): Promise<void> {
  const { href, hostname } = new URL(link);
  const { response } = await dialog.showMessageBox(parent, {
    type: 'question',
    message: `Open ${hostname} in your browser?`,
    detail: href,
    buttons: ['Open', 'Cancel'],
    defaultId: 0,
    cancelId: 1,
  });
  if (response === 0) await shell.openExternal(href);
}
