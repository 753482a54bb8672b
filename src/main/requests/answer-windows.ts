import { app, BrowserWindow, clipboard, dialog, nativeTheme, shell } from 'electron';
import type { Installation } from '../diagnostics/diagnostics.ts';
import { importByDialog, importPaths } from '../imports.ts';
import type { Preferences } from '../preferences.ts';
import { saveFile } from '../save-file.ts';
import { handleRequests, type RequestHandlers } from '../security/checked-ipc.ts';
import type { ApplicationMenu } from '../windows/application-menu.ts';
import { mayDiscard } from '../windows/unsaved-work.ts';
import { backupAnswers } from './backup.ts';
import { documentAnswers } from './documents.ts';
import { offlineAnswers } from './offline.ts';
import type { Sender } from './sender.ts';
import { upkeepAnswers } from './upkeep.ts';
import { windowAnswers } from './windows.ts';
import { workspaceAnswers } from './workspaces.ts';

/** Answers what windows ask of the desktop. */
export function answerWindows(
  installation: Installation,
  preferences: Preferences,
  menu: ApplicationMenu,
): void {
  const { workspaces } = installation;
  const handlers: RequestHandlers<Sender> = {
    ...backupAnswers(),
    ...documentAnswers(preferences),
    ...offlineAnswers(),
    ...upkeepAnswers(installation),
    ...windowAnswers(menu),
    ...workspaceAnswers(workspaces),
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
    'desktop:set-clock': async (clock, { workspace }) => {
      // Every window reloads for it.
      if (!(await mayDiscard(workspace.windows.all, 'change the time zone'))) return;
      preferences.change({ clock });
      workspace.windows.broadcast('desktop:clock-changed', clock);
    },
    'desktop:open-link': (url, { window }) => openAfterConfirming(window, url),
    'desktop:copy': (text) => clipboard.writeText(text),
    'desktop:save-text': ({ fileName, text }, { window }) =>
      saveFile(window, fileName, async () => text),
    'desktop:save-download': ({ path, fileName }, { window, workspace }) =>
      saveFile(window, fileName, () => workspace.download(`/v0/${path}`)),
    'import:choose-files': (_, { workspace, window }) =>
      importByDialog(workspace, window, 'openFile'),
    'import:dropped-paths': (paths, { workspace }) => importPaths(workspace, paths),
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
