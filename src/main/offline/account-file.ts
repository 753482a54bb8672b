import { existsSync, renameSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { IN_MEMORY, type DatabaseAccess } from '#shared/portal-messages.ts';

/** A database is these files together. */
const ENDINGS = ['', '-wal', '-shm'];
const UNREADABLE = ['SQLITE_NOTADB', 'SQLITE_CORRUPT'];

class NewerSchema extends Error {}

/**
 * Opens one of an account's databases, whose schema is its migrations in order. One that cannot be
 * read is set aside whole, and an empty one takes its place, so that the analyst can go on working.
 */
export function openAccountFile(
  access: DatabaseAccess,
  migrations: string[],
  onSetAside?: (file: string) => void,
): Sqlite.Database {
  try {
    return open(access, migrations);
  } catch (error) {
    const isDamaged = error instanceof Sqlite.SqliteError && UNREADABLE.includes(error.code);
    if (!isDamaged && !(error instanceof NewerSchema)) throw error;
    const keptAs = setAside(access.file);
    onSetAside?.(keptAs);
    return open(access, migrations);
  }
}

export function setAside(file: string): string {
  const keptAs = `${file}.unreadable-${Date.now()}`;
  for (const ending of ENDINGS) {
    if (existsSync(file + ending)) renameSync(file + ending, keptAs + ending);
  }
  return keptAs;
}

export function bytesOnDisk(file: string): number {
  if (file === IN_MEMORY) return 0;
  const sizes = ENDINGS.map((ending) => statSync(file + ending, { throwIfNoEntry: false })?.size);
  return sizes.reduce<number>((total, size = 0) => total + size, 0);
}

function open({ file, key }: DatabaseAccess, migrations: string[]): Sqlite.Database {
  const db = new Sqlite(file);
  try {
    if (key !== null) db.pragma(`key = '${key.replaceAll("'", "''")}'`);
    // Temporary files would not be encrypted, and space that is freed goes back to the disk.
    db.exec('PRAGMA temp_store = MEMORY; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL');
    migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function migrate(db: Sqlite.Database, migrations: string[]): void {
  const version = Number(db.pragma('user_version', { simple: true }));
  if (version > migrations.length) throw new NewerSchema();
  db.transaction(() => {
    for (const script of migrations.slice(version)) db.exec(script);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}
