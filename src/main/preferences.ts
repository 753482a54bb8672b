import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { replaceFile } from '#disk/replace-file.ts';
import { clockSchema, themeSchema } from '#shared/ipc.ts';
import { workspaceIdSchema } from '#shared/ipc/workspaces.ts';
import { paperSchema } from '#shared/paper.ts';

/** Loose, so that keys written by a newer version survive. Nothing in it is secret. */
const preferencesSchema = z.looseObject({
  workspace: workspaceIdSchema.catch('local'),
  theme: themeSchema.catch('system'),
  clock: clockSchema.catch('utc'),
  /** Until the analyst chooses, it follows the system's country. */
  paper: paperSchema.optional().catch(undefined),
});
type Values = z.infer<typeof preferencesSchema>;

/** The desktop's own settings, which belong to no workspace. */
export class Preferences {
  readonly #file: string;
  #values: Values;

  constructor(dataFolder: string) {
    this.#file = path.join(dataFolder, 'desktop.json');
    try {
      this.#values = preferencesSchema.parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      this.#values = preferencesSchema.parse({});
    }
  }

  get values(): Readonly<Values> {
    return this.#values;
  }

  change(change: Partial<Values>): void {
    this.#values = { ...this.#values, ...change };
    replaceFile(this.#file, `${JSON.stringify(this.#values, null, 2)}\n`);
  }
}
