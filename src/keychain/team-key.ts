import { rm } from 'node:fs/promises';
import { messageOf } from '#shared/api-error.ts';
import type { KeySource } from '#shared/ipc.ts';
import { markerFileOf, unlockWorkspace } from './unlock-workspace.ts';

export interface TeamKey {
  /** Null means that nothing secret may be written. */
  key: string | null;
  keySource: KeySource;
}

/** A team's data lives on its portal, so without a key the workspace still opens, in memory. */
export async function unlockTeamWorkspace(folder: string): Promise<TeamKey> {
  try {
    const { database, keySource } = await unlockWorkspace(folder, { createInKeychain: true });
    // Nothing will be written under this marker, so the next start may try the keychain again.
    if (keySource === 'none') await rm(markerFileOf(folder));
    return { key: database.key, keySource };
  } catch (error) {
    console.error(messageOf(error));
    return { key: null, keySource: 'none' };
  }
}
