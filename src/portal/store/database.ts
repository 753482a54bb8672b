import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { ApiError } from '#shared/api-error.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { wallClockOf } from '#shared/time-zone.ts';
import { applyKey, connect, sqliteCodeOf, type Keyed } from './connect.ts';
import { LogFlusher } from './log-flusher.ts';
import type { Sql } from './sql.ts';
import { containsText } from './tokenizer.ts';

const READ_TIMEOUT_MS = 5000;
const WRITE_TIMEOUT_MS = 30_000;
const CACHED_STATEMENTS = 300;
/** A bulk writer works for a spell, then pauses for longer than a waiting writer's retry. */
const BULK = { spellMs: 30, pauseMs: 3 };

/**
 * How many pages the log may hold before a commit copies them into the database. A bulk writer's
 * limit is the lower, so that the copying never falls to an analyst's change.
 */
const LOG_PAGES = { usual: 15_000, bulk: 6000 };

/** One connection. Reads are synchronous; writes go through `write`. */
export class Database {
  readonly #connection: Sqlite.Database;
  readonly #cipher: Keyed['cipher'];
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #onClose: (() => void) | undefined;

  #pauseAt = Infinity;
  #flusher: LogFlusher | undefined;

  constructor(access: DatabaseAccess, onClose?: () => void) {
    this.#onClose = onClose;
    const { connection, cipher } = connect(access, READ_TIMEOUT_MS);
    this.#connection = connection;
    this.#cipher = cipher;
    try {
      this.#configure();
    } catch (error) {
      this.#connection.close();
      throw error;
    }
  }

  /**
   * For long work that can be repeated. Its commits do not wait for the disk until `endBulk`, and
   * it gives other connections regular turns at the write lock.
   */
  startBulk(): void {
    this.#connection.pragma('synchronous = NORMAL');
    this.#connection.pragma(`wal_autocheckpoint = ${LOG_PAGES.bulk}`);
    this.#pauseAt = performance.now() + BULK.spellMs;
    this.#flusher = new LogFlusher(this.#connection.name);
  }

  /** The next commit takes all the earlier ones to the disk with it. */
  endBulk(): void {
    this.#connection.exec('PRAGMA synchronous = FULL');
    this.#pauseAt = Infinity;
    this.#flusher = undefined;
  }

  all<Row>({ text, values }: Sql): Row[] {
    return this.#prepare<Row>(text).all(values);
  }

  get<Row>({ text, values }: Sql): Row | undefined {
    return this.#prepare<Row>(text).get(values);
  }

  /** For a statement that always has a row, such as a count or an `INSERT ... RETURNING`. */
  one<Row>(statement: Sql): Row {
    const row = this.get<Row>(statement);
    if (row === undefined) throw new Error(`No row came from: ${statement.text}`);
    return row;
  }

  /** The `id` column of every row. */
  ids(statement: Sql): number[] {
    return this.all<{ id: number }>(statement).map((row) => row.id);
  }

  /** Returns the number of rows changed. */
  run({ text, values }: Sql): number {
    return this.#prepare(text).run(values).changes;
  }

  runScript(script: string): void {
    this.#connection.exec(script);
  }

  /** Runs several reads on one snapshot, so that a page and its total agree. */
  read<Result>(work: () => Result): Result {
    return this.#connection.transaction(work).deferred();
  }

  /**
   * Runs `work` in one transaction. SQLite's own wait for the write lock would stall every request
   * on this thread, so this waits on the event loop instead.
   */
  async write<Result>(work: () => Result): Promise<Result> {
    if (performance.now() > this.#pauseAt) {
      await sleep(BULK.pauseMs);
      this.#pauseAt = performance.now() + BULK.spellMs;
    }
    const deadline = Date.now() + WRITE_TIMEOUT_MS;
    while (!this.#tryToBegin()) {
      if (Date.now() > deadline) {
        throw new ApiError('Timeout', 'Another program has kept the workspace locked. Try again.');
      }
      await sleep(1);
    }
    try {
      const result = work();
      this.#connection.exec('COMMIT');
      this.#flusher?.request();
      return result;
    } finally {
      if (this.#connection.inTransaction) this.#connection.exec('ROLLBACK');
    }
  }

  /** Writes one moment of the database to a new file, under the same key. Writers do not wait. */
  copyTo(file: string): void {
    // The driver's own backup() refuses an encrypted database.
    this.#connection.prepare('VACUUM INTO ?').run(file);
  }

  /** Only for a private copy: with no journal, a failure half-way leaves it unreadable. */
  changeKey(key: string | null): void {
    this.#connection.unsafeMode(true);
    this.#connection.pragma('journal_mode = OFF');
    // Another cipher would need pages of another length, and the whole file in memory to make them.
    applyKey({ connection: this.#connection, cipher: this.#cipher }, 'rekey', key ?? '');
  }

  /** Forgets the pages that it has decrypted. */
  releaseCache(): void {
    this.#connection.pragma('shrink_memory');
  }

  close(): void {
    this.#connection.close();
    this.#onClose?.();
  }

  #configure(): void {
    // A confirmed change must survive a power cut, not only a crash.
    this.#connection.pragma('synchronous = FULL');
    this.#connection.pragma(`wal_autocheckpoint = ${LOG_PAGES.usual}`);
    // Temporary files would not be encrypted.
    this.#connection.pragma('temp_store = MEMORY');
    this.#connection.pragma('cache_size = -48000');
    this.#connection.function('wall_clock', { deterministic: true }, (iso, zone) =>
      typeof iso === 'string' ? wallClockOf(iso, String(zone)) : null,
    );
    this.#connection.function('contains_text', { deterministic: true }, (value, text, isPrefix) =>
      Number(typeof value === 'string' && containsText(value, String(text), Boolean(isPrefix))),
    );
  }

  #tryToBegin(): boolean {
    try {
      this.#connection.exec('PRAGMA busy_timeout = 0; BEGIN IMMEDIATE');
      return true;
    } catch (error) {
      if (sqliteCodeOf(error)?.startsWith('SQLITE_BUSY')) return false;
      throw error;
    } finally {
      this.#connection.exec(`PRAGMA busy_timeout = ${READ_TIMEOUT_MS}`);
    }
  }

  #prepare<Row>(text: string): Sqlite.Statement<unknown[], Row> {
    let statement = this.#statements.get(text);
    if (!statement) {
      if (this.#statements.size >= CACHED_STATEMENTS) this.#statements.clear();
      statement = this.#connection.prepare(text);
      this.#statements.set(text, statement);
    }
    // The row's type is the caller's claim about its own SQL; SQLite cannot check it.
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    return statement as Sqlite.Statement<unknown[], Row>;
  }
}
