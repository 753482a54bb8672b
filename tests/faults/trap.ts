// Holds another process at an exact write, inside its transaction, so that a test can kill it there.
// It is a trigger in the database file, so the product runs as it is shipped.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withDatabase } from '#backup/database-copy.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { expectIntact } from '../support/integrity.ts';

const MEGABYTE = 1024 * 1024;
/** Far more than the page cache holds, so the unfinished transaction spills into the WAL. */
const BALLAST_BYTES = 400 * MEGABYTE;
/** No work of these tests makes the WAL grow by this much. */
const TELLING_BYTES = 32 * MEGABYTE;
/** A few minutes: longer than any test, but not for ever if the test itself is killed. */
const STALL = `SELECT count(*) FROM (
  WITH RECURSIVE steps (step) AS (SELECT 1 UNION ALL SELECT step + 1 FROM steps WHERE step < 2e9)
  SELECT step FROM steps)`;

export const PATIENCE = { timeout: 90_000, interval: 10 };

export class Trap {
  readonly #database: DatabaseAccess;
  readonly #walBytesBefore: number;

  constructor(database: DatabaseAccess) {
    this.#database = database;
    this.#walBytesBefore = this.#walBytes();
  }

  /** `write` is a trigger's event, such as `INSERT ON signals`. It springs at the `number`th. */
  static async set(database: DatabaseAccess, write: string, number: number) {
    const script = `
      CREATE TABLE trap_count (remaining INTEGER);
      CREATE TABLE trap_ballast (bytes BLOB);
      INSERT INTO trap_count VALUES (${number});
      CREATE TRIGGER trap_step AFTER ${write} BEGIN
        UPDATE trap_count SET remaining = remaining - 1;
      END;
      CREATE TRIGGER trap_spring AFTER UPDATE ON trap_count WHEN new.remaining = 0 BEGIN
        INSERT INTO trap_ballast VALUES (zeroblob(${BALLAST_BYTES}));
        ${STALL};
      END`;
    await withDatabase(database, (db) => db.write(() => db.runScript(script)));
    return new Trap(database);
  }

  get hasSprung() {
    return this.#walBytes() > this.#walBytesBefore + TELLING_BYTES;
  }

  /** Waits for the write, kills its process, checks the file and takes the trap out of it. */
  async killThere(kill: () => Promise<unknown>) {
    const deadline = Date.now() + PATIENCE.timeout;
    while (!this.hasSprung) {
      assert(Date.now() < deadline, 'The trap did not spring.');
      await sleep(PATIENCE.interval);
    }
    await kill();
    await this.remove();
  }

  async remove() {
    await expectIntact(this.#database);
    const script = 'DROP TRIGGER trap_step; DROP TABLE trap_count; DROP TABLE trap_ballast';
    await withDatabase(this.#database, (db) => db.write(() => db.runScript(script)));
  }

  #walBytes() {
    return statSync(`${this.#database.file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  }
}
