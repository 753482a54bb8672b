import Sqlite from 'better-sqlite3';
import type { DatabaseAccess } from '#shared/portal-messages.ts';

/**
 * A new file gets the first, which reads a page four times as fast where the processor has AES
 * instructions. Release 0.1.0 used the second, and a file keeps the cipher that it was made with.
 */
const CIPHERS = { newest: 'aegis', earlier: 'chacha20' } as const;
type Cipher = (typeof CIPHERS)[keyof typeof CIPHERS];

export interface Keyed {
  connection: Sqlite.Database;
  cipher: Cipher;
}

/**
 * A file's header would tell its cipher, but closing it after a look would drop the locks of this
 * process's other connections. So each cipher is tried, and one that does not fit writes nothing.
 */
export function connect(access: DatabaseAccess, timeout: number): Keyed {
  try {
    return connectWith(CIPHERS.newest, access, timeout);
  } catch (error) {
    if (access.key === null || sqliteCodeOf(error) !== 'SQLITE_NOTADB') throw error;
    return connectWith(CIPHERS.earlier, access, timeout);
  }
}

function connectWith(cipher: Cipher, { file, key }: DatabaseAccess, timeout: number): Keyed {
  const keyed = { connection: new Sqlite(file, { timeout }), cipher };
  try {
    if (key !== null) applyKey(keyed, 'key', key);
    keyed.connection.pragma('journal_mode = WAL');
    return keyed;
  } catch (error) {
    keyed.connection.close();
    throw error;
  }
}

/** SQLite forgets the choice of cipher after each use. */
export function applyKey({ connection, cipher }: Keyed, as: 'key' | 'rekey', key: string): void {
  connection.pragma(`cipher = '${cipher}'`);
  connection.pragma(`${as} = '${key.replaceAll("'", "''")}'`);
}

export function sqliteCodeOf(error: unknown): string | undefined {
  return error instanceof Sqlite.SqliteError ? error.code : undefined;
}
