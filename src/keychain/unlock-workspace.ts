import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { WORKSPACE_FILES } from '#disk/data-folder.ts';
import { describeFileError, errorCodeOf } from '#disk/file-errors.ts';
import { messageOf } from '#shared/api-error.ts';
import { keySourceSchema, type KeySource } from '#shared/ipc.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { deleteSecret, readSecret, saveSecret } from './keychain.ts';

/** `workspace.json` says where the key is. The id names it in the keychain, so a folder can move. */
const markerSchema = z.object({ id: z.uuid(), key_source: keySourceSchema });
type Marker = z.infer<typeof markerSchema>;

export interface UnlockedWorkspace {
  database: DatabaseAccess;
  keySource: KeySource;
}

/** Finds a workspace's key, creating the workspace if it is new. An old one never gets a new key. */
export async function unlockWorkspace(
  folder: string,
  { createInKeychain }: { createInKeychain: boolean },
): Promise<UnlockedWorkspace> {
  const file = path.join(folder, WORKSPACE_FILES.database);
  const markerFile = markerFileOf(folder);
  if (!existsSync(file) && !existsSync(markerFile))
    await createMarker(markerFile, createInKeychain);
  const marker = await readMarker(markerFile);
  return { database: { file, key: await keyOf(marker, folder) }, keySource: marker.key_source };
}

export function markerFileOf(folder: string): string {
  return path.join(folder, WORKSPACE_FILES.marker);
}

/** Takes a workspace's key out of the keychain, before its folder is deleted. */
export async function forgetKey(folder: string): Promise<void> {
  const { id, key_source: source } = await readMarker(markerFileOf(folder));
  if (source === 'keychain') await deleteSecret(id);
}

async function keyOf({ id, key_source: source }: Marker, folder: string): Promise<string | null> {
  if (source === 'none') return null;
  const locked = (cause: string, remedy: string): Error => {
    const wayOn = `${remedy}, or restore a backup that has a passphrase.`;
    return new Error(
      `The workspace in ${folder} is encrypted, and ${cause}. ${wayOn} Nothing was overwritten.`,
    );
  };

  if (source === 'environment') {
    const key = process.env.WATCHFLOOR_DB_KEY;
    if (!key) throw locked('WATCHFLOOR_DB_KEY is not set', 'Set it');
    return key;
  }
  const key = await readSecret(id).catch((error: unknown) => {
    throw locked(
      `the keychain that holds its key cannot be read (${messageOf(error)})`,
      'Unlock the keychain',
    );
  });
  if (!key) throw locked('its key is not in the keychain', 'Bring that keychain back');
  // The key is already random, so SQLite can skip its slow derivation.
  return `raw:${key}`;
}

async function readMarker(markerFile: string): Promise<Marker> {
  const text = await readFile(markerFile, 'utf8').catch((error: unknown) => {
    throw new Error(describeFileError('read', markerFile, error));
  });
  try {
    return markerSchema.parse(JSON.parse(text));
  } catch {
    throw new Error(`${markerFile} is damaged, so the workspace's key cannot be found.`);
  }
}

async function createMarker(markerFile: string, createInKeychain: boolean): Promise<void> {
  const id = randomUUID();
  const folder = path.dirname(markerFile);
  const draftFile = `${markerFile}.${id}`;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const marker: Marker = { id, key_source: await createKey(id, createInKeychain) };
    await writeFile(draftFile, `${JSON.stringify(marker, null, 2)}\n`, { flush: true });
    const isFirst = await publish(draftFile, markerFile);
    if (!isFirst && marker.key_source === 'keychain') await deleteSecret(id);
  } catch (error) {
    throw new Error(describeFileError('create a workspace in', folder, error), { cause: error });
  }
}

/** Unlike a rename, a link fails if another process got there first, so both use the same key. */
async function publish(draftFile: string, markerFile: string): Promise<boolean> {
  try {
    await link(draftFile, markerFile);
  } catch (error) {
    if (errorCodeOf(error) === 'EEXIST') return false;
    // Some file systems, such as exFAT, have no links.
    await rename(draftFile, markerFile);
  } finally {
    await rm(draftFile, { force: true });
  }
  return true;
}

async function createKey(id: string, createInKeychain: boolean): Promise<KeySource> {
  if (process.env.WATCHFLOOR_DB_KEY) return 'environment';
  if (!createInKeychain) return 'none';
  const key = randomBytes(32).toString('hex');
  try {
    await saveSecret(id, key);
    return (await readSecret(id)) === key ? 'keychain' : 'none';
  } catch {
    return 'none';
  }
}
