import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, rmSync } from 'node:fs';
import { ApiError, messageOf } from '#shared/api-error.ts';
import { IN_MEMORY, type DatabaseAccess } from '#shared/portal-messages.ts';
import { Database, sqliteCodeOf } from './database.ts';
import { migrate } from './migrations/migrate.ts';

/** Opens a workspace's database at today's schema, or explains why it cannot. */
export async function openDatabase(access: DatabaseAccess): Promise<Database> {
  let db: Database | undefined;
  try {
    if (access.file !== IN_MEMORY && !existsSync(access.file)) createEmptyFile(access);
    db = new Database(access);
    await migrate(db);
    return db;
  } catch (error) {
    db?.close();
    const message = `Cannot open ${access.file}: ${causeOf(error, access)} Nothing was overwritten.`;
    throw new ApiError('WorkspaceUnavailable', message);
  }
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

function causeOf(error: unknown, { key }: DatabaseAccess): string {
  const code = sqliteCodeOf(error) ?? '';
  if (code === 'SQLITE_NOTADB') {
    return key ? 'the key does not fit it, or it is damaged.' : 'it is encrypted or damaged.';
  }
  if (code.startsWith('SQLITE_CORRUPT')) return 'it is damaged.';
  if (code === 'SQLITE_FULL') return 'the disk is full.';
  if (/^SQLITE_(?:READONLY|CANTOPEN)/.test(code)) return 'it or its folder cannot be written to.';
  return `${messageOf(error).replace(/\.$/, '')}.`;
}
