import { renameSync, writeFileSync, type WriteFileOptions } from 'node:fs';

/** Writes beside the file and then renames, so that a crash leaves the old text or the new. */
export function replaceFile(file: string, text: string, options?: WriteFileOptions): void {
  const draft = `${file}.new`;
  writeFileSync(draft, text, options);
  renameSync(draft, file);
}
