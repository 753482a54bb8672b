import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { replaceFile } from '#disk/replace-file.ts';
import { thresholdSchema } from '#shared/ipc/windows.ts';
import { windowContentSchema } from '#shared/window-content.ts';
import { placementSchema } from './window-placement.ts';

const FILE = 'windows.json';
/** Each window is a process, so a wrong file must not be able to ask for thousands. */
const MOST_RESTORED = 24;

const sideSchema = z.object({ content: windowContentSchema, placement: placementSchema });

/** A damaged part is dropped alone. The file is not encrypted, so it holds ids and never text. */
const arrangementSchema = z.object({
  main: placementSchema.optional().catch(undefined),
  sides: z
    .array(sideSchema.nullable().catch(null))
    .transform((sides) => sides.filter((side) => side !== null).slice(0, MOST_RESTORED))
    .catch([]),
  threshold: thresholdSchema.catch('high'),
});
export type Arrangement = z.infer<typeof arrangementSchema>;

export function readArrangement(folder: string): Arrangement {
  try {
    return arrangementSchema.parse(JSON.parse(readFileSync(path.join(folder, FILE), 'utf8')));
  } catch {
    return arrangementSchema.parse({});
  }
}

export function writeArrangement(folder: string, arrangement: Arrangement): void {
  const file = path.join(folder, FILE);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  replaceFile(file, `${JSON.stringify(arrangement, null, 2)}\n`);
}
