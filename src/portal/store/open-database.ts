import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, rmSync } from 'node:fs';
import { ApiError, messageOf } from '#shared/api-error.ts';
import { IN_MEMORY, type DatabaseAccess, type PortalRole } from '#shared/portal-messages.ts';
import { sqliteCodeOf } from './connect.ts';
import { Database } from './database.ts';
import { migrate } from './migrations/migrate.ts';
import { copyBeforeMigrating } from './migrations/safety-copy.ts';
import { storageFaultOf } from './storage-faults.ts';
import { lockForUse, type Release } from './workspace-lock.ts';

/** Opens a workspace's database at today's schema, or explains why it cannot. */
export async function openDatabase(
  access: DatabaseAccess,
  role: PortalRole = 'workspace',
): Promise<Database> {
  // An offline copy can be synced again, so it is never restored and needs no safety copy.
  const isOriginal = role === 'workspace' && access.file !== IN_MEMORY;
  let release: Release | undefined;
  let db: Database | undefined;
  try {
    if (isOriginal) release = lockForUse(access.file);
    if (access.file !== IN_MEMORY && !existsSync(access.file)) createEmptyFile(access);
    db = new Database(access, release);
    if (isOriginal) await copyBeforeMigrating(db, access.file).catch(refuseToMigrate);
    await migrate(db);
    return db;
  } catch (error) {
    db?.close();
    release?.();
    throw cannotOpen(access, error);
  }
}

export function cannotOpen(access: DatabaseAccess, error: unknown): ApiError {
  const message = `Cannot open ${access.file}: ${explain(error, access)} Nothing was overwritten.`;
  return new ApiError('WorkspaceUnavailable', message);
}

/**
 * Two processes that both open a missing file would each pick a salt, and one would be locked out.
 * So the file is made under another name, and whichever process links it first has made it.
 */
function createEmptyFile({ file, key }: DatabaseAccess): void {
  const draft = `${file}.${randomUUID()}`;
  new Database({ file: draft, key }).close();
  try {
    linkSync(draft, file);
  } catch {
    // Another process was first, or this file system has no links and SQLite will make the file.
  } finally {
    rmSync(draft);
  }
}

function refuseToMigrate(error: unknown): never {
  const problem = 'it needs an upgrade, and the copy that comes first could not be made';
  throw new Error(`${problem}: ${describe(error)}`, { cause: error });
}

function explain(error: unknown, { key }: DatabaseAccess): string {
  if (sqliteCodeOf(error) !== 'SQLITE_NOTADB') return describe(error);
  const cause = key ? 'the key does not fit it, or it is damaged' : 'it is encrypted or damaged';
  return `${cause}. Supply the key that it was made with, or restore a backup.`;
}

function describe(error: unknown): string {
  const fault = storageFaultOf(error);
  return fault ? `${fault.cause}. ${fault.wayOn}` : `${messageOf(error).replace(/\.$/, '')}.`;
}
