// An installer starts the new version with no arguments, so `--data` is left for it in a note.
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { replaceFile } from '#disk/replace-file.ts';
import { MINUTE_MS } from '#shared/durations.ts';

const FILE = 'after-update.json';
/** An update that never came back must not redirect a start on some later day. */
const VALID_FOR_MS = 15 * MINUTE_MS;

const noteSchema = z.object({ data_folder: z.string(), written_at: z.number() });

export function leaveRestartNote(usualFolder: string, dataFolder: string, now = Date.now()): void {
  if (dataFolder === usualFolder) return;
  mkdirSync(usualFolder, { recursive: true, mode: 0o700 });
  const note: z.infer<typeof noteSchema> = { data_folder: dataFolder, written_at: now };
  replaceFile(path.join(usualFolder, FILE), JSON.stringify(note));
}

/** The data folder of the app that has just restarted for an update. A note is read only once. */
export function takeRestartNote(usualFolder: string, now = Date.now()): string | undefined {
  const file = path.join(usualFolder, FILE);
  try {
    const text = readFileSync(file, 'utf8');
    rmSync(file);
    const note = noteSchema.parse(JSON.parse(text));
    return now - note.written_at < VALID_FOR_MS ? note.data_folder : undefined;
  } catch {
    // There is usually none, and a damaged one must not stop the start.
    return undefined;
  }
}
