import path from 'node:path';
import { app, dialog } from 'electron';
import { withRestoreKeys } from '#keychain/restore-keys.ts';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import { backupResultSchema, restoreResultSchema, setAsideSchema } from '#shared/backup.ts';
import type { BackupResult, RestoreResult, SetAside } from '#shared/backup.ts';
import { APP_ORIGIN } from '#shared/ipc.ts';
import type { BACKUP_REQUESTS } from '#shared/ipc/backup.ts';
import { runBackupJob } from '../local-portal/backup-job.ts';
import { PortalSupervisor } from '../local-portal/portal-supervisor.ts';
import type { Workspace } from '../workspace.ts';
import type { Answers, Sender } from './sender.ts';

const IN_KEYCHAIN = { createInKeychain: true };

export function backupAnswers(): Answers<typeof BACKUP_REQUESTS> {
  let chosen: string | undefined;
  return {
    'backup:save': saveBackup,
    'backup:choose': async (_, { window }) => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: 'Choose a backup',
        properties: ['openFile'],
      });
      chosen = canceled ? undefined : filePaths[0];
      return chosen ? path.basename(chosen) : null;
    },
    'backup:restore': async (passphrase, { workspace }) => {
      const file = chosen;
      if (!file) throw new Error('Choose a backup first.');
      const result = await supervisorOf(workspace).whileClosed(() =>
        restore(workspace, file, passphrase),
      );
      await startOver(workspace, `Restored ${path.basename(file)}`, result);
    },
    'backup:start-afresh': async (_, { workspace }) => {
      const result = await supervisorOf(workspace).whileClosed(() =>
        runBackupJob({ kind: 'start-afresh', folder: workspace.folder }, setAsideSchema),
      );
      await startOver(workspace, 'Started afresh', result);
    },
  };
}

function supervisorOf({ kind, portal }: Workspace): PortalSupervisor {
  if (kind === 'local' && portal instanceof PortalSupervisor) return portal;
  throw new Error('Only the workspace on this computer is backed up and restored here.');
}

async function saveBackup(
  passphrase: string | undefined,
  { window, workspace }: Sender,
): Promise<BackupResult | null> {
  supervisorOf(workspace);
  const today = new Date().toISOString().slice(0, 10);
  const { canceled, filePath: file } = await dialog.showSaveDialog(window, {
    defaultPath: path.join(app.getPath('documents'), `watchfloor-${today}.backup`),
  });
  if (canceled) return null;
  const { database } = await unlockWorkspace(workspace.folder, IN_KEYCHAIN);
  return runBackupJob({ kind: 'back-up', database, file, passphrase }, backupResultSchema);
}

function restore({ folder }: Workspace, file: string, passphrase?: string): Promise<RestoreResult> {
  return withRestoreKeys(folder, IN_KEYCHAIN, (keys) =>
    runBackupJob({ kind: 'restore', ...keys, file, passphrase }, restoreResultSchema),
  );
}

/** No page may keep what it had cached or drafted, because ids now mean other records. */
async function startOver({ windows }: Workspace, message: string, result: SetAside): Promise<void> {
  const { main } = windows;
  windows.forgetAccount();
  if (!main) return;
  await main.loadURL(`${APP_ORIGIN}/`);
  main.webContents.navigationHistory.clear();
  const detail = result.set_aside && `The workspace that was here is kept in ${result.set_aside}`;
  await dialog.showMessageBox(main, { type: 'info', message, detail: detail ?? undefined });
}
