import type Sqlite from 'better-sqlite3';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { openAccountFile } from './account-file.ts';

// The body comes last, so that the other columns are read without it.
const MIGRATIONS = [
  `CREATE TABLE pages (
    key TEXT PRIMARY KEY,
    used INTEGER NOT NULL,
    size INTEGER NOT NULL,
    body TEXT NOT NULL
  );
  CREATE INDEX pages_by_use ON pages (used, size);`,
];

/** No one reply may push out more than this share of the others. */
const LARGEST_SHARE = 0.1;
const NEXT_USE = '(SELECT coalesce(max(used), 0) + 1 FROM pages)';

/** The portal's replies that an account has seen. Past its cap, the least recently used go. */
export class PageCache {
  readonly #db: Sqlite.Database;
  #capBytes: number;

  constructor(access: DatabaseAccess, capBytes: number) {
    this.#db = openAccountFile(access, MIGRATIONS);
    // All of it can be fetched again, so no reply waits for the disk.
    this.#db.pragma('synchronous = NORMAL');
    this.#capBytes = capBytes;
  }

  get bytes(): number {
    return Number(this.#db.prepare('SELECT total(size) FROM pages').pluck().get());
  }

  read(key: string): string | undefined {
    const use = `UPDATE pages SET used = ${NEXT_USE} WHERE key = ? RETURNING body`;
    return this.#db.prepare<[string], { body: string }>(use).get(key)?.body;
  }

  keep(key: string, body: string): void {
    const size = Buffer.byteLength(key) + Buffer.byteLength(body);
    if (size > this.#capBytes * LARGEST_SHARE) {
      this.forget(key);
      return;
    }
    const insert = `INSERT OR REPLACE INTO pages VALUES (?, ${NEXT_USE}, ?, ?)`;
    this.#db.prepare(insert).run(key, size, body);
    this.#trim();
  }

  forget(key: string): void {
    this.#db.prepare('DELETE FROM pages WHERE key = ?').run(key);
  }

  setCap(capBytes: number): void {
    this.#capBytes = capBytes;
    this.#trim();
  }

  clear(): void {
    this.#db.exec('DELETE FROM pages; PRAGMA wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.#db.close();
  }

  #trim(): void {
    if (this.bytes <= this.#capBytes) return;
    const overflow = `
      SELECT used FROM (SELECT used, sum(size) OVER (ORDER BY used DESC) AS kept FROM pages)
      WHERE kept > ?`;
    this.#db.prepare(`DELETE FROM pages WHERE used IN (${overflow})`).run(this.#capBytes);
  }
}
