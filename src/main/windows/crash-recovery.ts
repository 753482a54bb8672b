import { dialog, type BrowserWindow, type RenderProcessGoneDetails } from 'electron';

/** A window whose page has died is blank and can show nothing, so a native dialog does the asking. */
export function offerReloadOnCrash(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (window.isDestroyed() || reason === 'clean-exit') return;
    // The hidden spare is replaced when it is next wanted.
    if (window.isVisible() || window.isMinimized()) void offerReload(window, reason);
  });
}

async function offerReload(
  window: BrowserWindow,
  reason: RenderProcessGoneDetails['reason'],
): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: reason === 'oom' ? 'This window ran out of memory' : 'This window has crashed',
    detail: 'Your saved changes and drafts are safe. Reloading takes you back to the same page.',
    buttons: ['Reload', 'Close window'],
    defaultId: 0,
    // Escape must not close the main window, and with it the app.
    cancelId: 0,
  });
  if (window.isDestroyed()) return;
  if (response === 0) window.reload();
  else window.close();
}
