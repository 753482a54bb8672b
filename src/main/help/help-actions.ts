// The Help menu answers in native dialogs, because it is needed most where Settings cannot be
// reached: on the sign-in page, and in a workspace that will not open.
import { dialog, type BrowserWindow } from 'electron';
import { messageOf } from '#shared/api-error.ts';
import { describeUpdate } from '#shared/update-status.ts';
import { saveDiagnostics, type Installation } from '../diagnostics/diagnostics.ts';

export interface HelpActions {
  checkForUpdates(): void;
  saveDiagnostics(): void;
}

export function helpActions(installation: Installation): HelpActions {
  const run = (action: (parent: BrowserWindow, on: Installation) => Promise<unknown>): void => {
    const parent = (): BrowserWindow => installation.workspaces.current.windows.showMain();
    action(parent(), installation).catch((error: unknown) =>
      dialog.showMessageBox(parent(), { type: 'warning', message: messageOf(error) }),
    );
  };
  return {
    checkForUpdates: () => run(checkAndReport),
    saveDiagnostics: () => run(saveDiagnostics),
  };
}

async function checkAndReport(parent: BrowserWindow, { updates }: Installation): Promise<void> {
  await updates.check();
  if (parent.isDestroyed()) return;
  const { status } = updates;
  const isReady = status.state === 'ready';
  const { response } = await dialog.showMessageBox(parent, {
    type: status.state === 'failed' ? 'warning' : 'info',
    message: describeUpdate(status),
    detail:
      status.state === 'downloading'
        ? 'You can carry on. Nothing is installed until you choose to restart.'
        : undefined,
    buttons: isReady ? ['Later', 'Restart to update'] : ['OK'],
    cancelId: 0,
  });
  if (isReady && response === 1) await updates.restart();
}
