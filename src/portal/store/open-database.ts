import { randomInt, randomUUID } from 'node:crypto';
import { existsSync, linkSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, messageOf } from '#shared/api-error.ts';
import { IN_MEMORY, type DatabaseAccess, type PortalRole } from '#shared/portal-messages.ts';
import { sqliteCodeOf } from './connect.ts';
import { Database } from './database.ts';
import { migrate, needsUpgrade } from './migrations/migrate.ts';
import { copyBeforeMigrating } from './migrations/safety-copy.ts';
import { storageFaultOf } from './storage-faults.ts';
import { LockedOut, lockForUpgrading, lockForUse, type Release } from './workspace-lock.ts';

/** Long enough for a program that started at the same moment to finish a small upgrade. */
const LOCK_WAIT_MS = 5000;

/** Opens a workspace's database at today's schema, or explains why it cannot. */
export async function openDatabase(
  access: DatabaseAccess,
  role: PortalRole = 'workspace',
): Promise<Database> {
  // An offline copy can be synced again, so it is never restored and needs no safety copy.
  const isOriginal = role === 'workspace' && access.file !== IN_MEMORY;
  try {
    return await migrated(isOriginal ? await openOriginal(access) : openOrCreate(access));
  } catch (error) {
    throw cannotOpen(access, error);
  }
}

async function migrated(db: Database): Promise<Database> {
  try {
    await migrate(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

async function openOriginal(access: DatabaseAccess): Promise<Database> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      const db = openOrCreate(access, lockForUse(access.file));
      if (!needsUpgrade(db)) return db;
      db.close();
      await upgrade(access);
    } catch (error) {
      if (!(error instanceof LockedOut) || performance.now() > deadline) throw error;
      // At random, so that two programs do not keep meeting.
      await sleep(randomInt(20, 100));
    }
  }
}

async function upgrade(access: DatabaseAccess): Promise<void> {
  const db = openOrCreate(access, lockForUpgrading(access.file));
  try {
    await copyBeforeMigrating(db, access.file).catch(refuseToMigrate);
    await migrate(db);
  } finally {
    db.close();
  }
}

/** A lock is released with the connection, or at once if there is none. */
function openOrCreate(access: DatabaseAccess, release?: Release): Database {
  try {
    if (access.file !== IN_MEMORY && !existsSync(access.file)) createEmptyFile(access);
    return new Database(access, release);
  } catch (error) {
    release?.();
    throw error;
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
