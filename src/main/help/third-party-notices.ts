import { app, dialog, shell } from 'electron';
import { BUNDLE } from '../bundle-paths.ts';

/** Opens the notices in the system's text viewer, which cannot read inside the app's archive. */
export async function showThirdPartyNotices(): Promise<void> {
  const file = app.isPackaged ? BUNDLE.installedNotices : BUNDLE.notices;
  const problem = await shell.openPath(file);
  if (!problem) return;
  dialog.showErrorBox('The notices could not be opened', `They are in ${file}.\n\n${problem}`);
}
