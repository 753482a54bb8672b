// Databases as earlier versions left them.
import Sqlite from 'better-sqlite3';
import type { Database } from '#portal/store/database.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';

export const BEFORE_LABELS = 19;

/** An empty file under the cipher that 0.1.0 used. */
export function createUnderChaCha({ file, key }: DatabaseAccess) {
  const db = new Sqlite(file);
  db.exec(`PRAGMA cipher = 'chacha20'; PRAGMA key = '${key}'; PRAGMA journal_mode = WAL`);
  db.close();
}

/** Leaves the words of each signal's title in the text index, and nothing else. */
export function removeLabels(db: Database) {
  return db.write(() =>
    db.runScript(`
      INSERT INTO signals_text (signals_text) VALUES ('delete-all');
      INSERT INTO signals_text (rowid, tokens) SELECT position, data ->> 'title' FROM signals;
      PRAGMA user_version = ${BEFORE_LABELS}`),
  );
}
