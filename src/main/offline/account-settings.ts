import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { replaceFile } from '#disk/replace-file.ts';
import { offlineSettingsSchema } from '#shared/ipc/offline.ts';

const { keepsCatalogues, cacheMegabytes } = offlineSettingsSchema.shape;
const valuesSchema = z.looseObject({
  keepsCatalogues: keepsCatalogues.catch(true),
  cacheMegabytes: cacheMegabytes.catch(200),
  currentAt: z.iso.datetime().nullable().catch(null),
});
type Values = z.infer<typeof valuesSchema>;

/** What an account has chosen to keep, and how old that is. None of it is secret. */
export class AccountSettings {
  values: Values;
  readonly #file: string | null;

  constructor(file: string | null) {
    this.#file = file;
    this.values = valuesSchema.parse(read(file));
  }

  change(changes: Partial<Values>): void {
    this.values = valuesSchema.parse({ ...this.values, ...changes });
    if (this.#file === null) return;
    replaceFile(this.#file, JSON.stringify(this.values));
  }
}

function read(file: string | null): object {
  try {
    return file === null ? {} : z.looseObject({}).parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return {};
  }
}
