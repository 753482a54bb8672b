import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { describeFileError } from '#disk/file-errors.ts';

/** Asks where to save, then makes the content. Resolves to null if the analyst cancels. */
export async function saveFile(
  parent: BrowserWindow,
  fileName: string,
  makeContent: () => Promise<Uint8Array | string>,
): Promise<string | null> {
  const extension = path.extname(fileName).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    // An attachment's name is its sender's choice, and must not pick the folder.
    defaultPath: path.join(app.getPath('downloads'), fileName.replace(/[\\/:]/g, '_')),
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
  });
  if (canceled) return null;
  await writeFile(filePath, await makeContent()).catch((error: unknown) => {
    throw new Error(describeFileError('save', filePath, error));
  });
  return filePath;
}
