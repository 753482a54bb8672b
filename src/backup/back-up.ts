import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdtemp, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { cannotOpen } from '#portal/store/open-database.ts';
import { areSignalsInCluster } from '#portal/store/signals/signal-home.ts';
import { lockForUse } from '#portal/store/workspace-lock.ts';
import type { BackupOrder, BackupResult, Protection } from '#shared/backup.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { isBackupFile, keyFromPassphrase, pack, type Label } from './backup-file.ts';
import { isSound, withDatabase } from './database-copy.ts';
import { failure } from './failure.ts';

/** Writes one moment of a workspace, which others may be writing to. The file appears only whole. */
export async function backUp(order: BackupOrder): Promise<BackupResult> {
  const { database, file } = order;
  const release = await holdOpen(database);
  try {
    await assertReplaceable(file);
    const label: Label = {
      created_at: new Date().toISOString(),
      protection: protectionOf(order),
      salt: randomBytes(16).toString('hex'),
    };
    await withScratchFolder(file, (scratch) => write(order, label, scratch));
    const { created_at, protection } = label;
    const { size: bytes } = await stat(file);
    const isInCluster = await withDatabase(database, areSignalsInCluster);
    return { file, bytes, created_at, protection, has_signals: !isInCluster };
  } catch (error) {
    throw failure('back up to', file, error);
  } finally {
    release();
  }
}

async function holdOpen(database: DatabaseAccess): Promise<() => void> {
  let release: (() => void) | undefined;
  try {
    release = lockForUse(database.file);
    await withDatabase(database, () => undefined);
    return release;
  } catch (error) {
    release?.();
    throw cannotOpen(database, error);
  }
}

/** A nightly job replaces its last backup. A slip of the hand must not replace anything else. */
async function assertReplaceable(file: string): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error('it is a folder');
  if (!existing) return;
  if (existing.isFile() && (existing.size === 0 || (await isBackupFile(file)))) return;
  throw new Error('something that is not a backup has that name');
}

function protectionOf({ database, passphrase }: BackupOrder): Protection {
  if (passphrase !== undefined) return 'passphrase';
  return database.key === null ? 'none' : 'workspace_key';
}

async function write(order: BackupOrder, label: Label, scratch: string): Promise<void> {
  const { database, file, passphrase } = order;
  const draft = path.join(scratch, 'backup');
  // A snapshot starts under the workspace's key. With none, it stays on the workspace's own disk.
  const isClearAtFirst = database.key === null && passphrase !== undefined;
  await withScratchFolder(isClearAtFirst ? database.file : draft, async (folder) => {
    const snapshot = { file: path.join(folder, 'snapshot.db'), key: database.key };
    await withDatabase(database, (db) => db.copyTo(snapshot.file));
    await withDatabase(snapshot, (db) => {
      if (!isSound(db)) throw new Error('the database is damaged');
      if (passphrase !== undefined) db.changeKey(keyFromPassphrase(passphrase, label));
    });
    await pack(snapshot.file, label, draft);
  });
  await rename(draft, file);
}

async function withScratchFolder(
  beside: string,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(`${beside}.partial-`);
  await work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
