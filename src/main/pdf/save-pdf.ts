import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { describeFileError } from '#disk/file-errors.ts';

/** Asks where to save, then prints. Resolves to null if the analyst cancels. */
export async function savePdf(
  parent: BrowserWindow,
  fileName: string,
  print: () => Promise<Buffer>,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    title: 'Save as PDF',
    defaultPath: path.join(app.getPath('downloads'), fileName),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
  });
  if (canceled) return null;
  await writeFile(filePath, await print()).catch((error: unknown) => {
    throw new Error(describeFileError('save', filePath, error));
  });
  return filePath;
}
