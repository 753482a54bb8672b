import { dialog, type BrowserWindow } from 'electron';
import { importsOf } from '#disk/uploads.ts';
import { messageOf } from '#shared/api-error.ts';
import type { Workspace } from './workspace.ts';

/** Windows and Linux have no dialog that takes both files and folders. */
export async function importByDialog(
  workspace: Workspace,
  parent: BrowserWindow,
  kind: 'openFile' | 'openDirectory',
): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog(parent, {
    title: 'Import intelligence',
    buttonLabel: 'Import',
    properties: [kind, 'multiSelections'],
  });
  await importPaths(workspace, filePaths);
}

/** Resolves once the files are queued. The main window shows their progress and their problems. */
export async function importPaths(workspace: Workspace, paths: string[]): Promise<void> {
  const report = (problem: string): void => workspace.windows.tellMain('desktop:problem', problem);
  try {
    for await (const _ of importsOf(paths, workspace.request.bind(workspace), report)) {
      workspace.windows.tellMain('import:started', undefined);
    }
  } catch (error) {
    report(messageOf(error));
  }
}
