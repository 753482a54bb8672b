import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { WORKSPACE_FILES } from '#disk/data-folder.ts';
import { describeFileError } from '#disk/file-errors.ts';
import type { RestoreOrder, RestoreResult } from '#shared/backup.ts';
import { unique } from '#shared/words.ts';
import { forgetKey, markerFileOf, unlockWorkspace } from './unlock-workspace.ts';
import type { UnlockedWorkspace } from './unlock-workspace.ts';

const NO_NEW_KEY =
  'The workspace is encrypted, its key cannot be had, and there is nowhere to keep a new one. Unlock the keychain or set WATCHFLOOR_DB_KEY, then try again.';

type RestoreKeys = Pick<RestoreOrder, 'folder' | 'next' | 'knownKeys'>;

/** Finds the keys for a restore. The workspace keeps its own, and gets a new one if that is lost. */
export async function withRestoreKeys(
  folder: string,
  options: { createInKeychain: boolean },
  restore: (keys: RestoreKeys) => Promise<RestoreResult>,
): Promise<RestoreResult> {
  const current = await tryToUnlock(folder);
  const isKeyLost = !current && existsSync(markerFileOf(folder));
  const incoming = await createIncomingFolder(folder, current);
  try {
    const { database: next } = await unlockWorkspace(incoming, options);
    if (isKeyLost && next.key === null) throw new Error(NO_NEW_KEY);
    const keys = [next.key, process.env.WATCHFLOOR_DB_KEY, ...(await keysSetAside(folder))];
    return await restore({ folder, next, knownKeys: unique(keys.flatMap((key) => key || [])) });
  } catch (error) {
    if (!current) await forgetKey(incoming).catch(() => undefined);
    throw error;
  } finally {
    await rm(incoming, { recursive: true, force: true });
  }
}

async function createIncomingFolder(folder: string, current?: UnlockedWorkspace): Promise<string> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const incoming = await mkdtemp(path.join(folder, WORKSPACE_FILES.incoming));
    if (current) await copyFile(markerFileOf(folder), markerFileOf(incoming));
    return incoming;
  } catch (error) {
    throw new Error(describeFileError('restore into', folder, error), { cause: error });
  }
}

/** A keychain that was only locked gives its keys back, and with them what was set aside. */
async function keysSetAside(folder: string): Promise<(string | null | undefined)[]> {
  const shelf = path.join(folder, WORKSPACE_FILES.setAside);
  const names = existsSync(shelf) ? await readdir(shelf) : [];
  const earlier = await Promise.all(names.map((name) => tryToUnlock(path.join(shelf, name))));
  return earlier.map((workspace) => workspace?.database.key);
}

async function tryToUnlock(folder: string): Promise<UnlockedWorkspace | undefined> {
  if (!existsSync(markerFileOf(folder))) return undefined;
  return unlockWorkspace(folder, { createInKeychain: false }).catch(() => undefined);
}
