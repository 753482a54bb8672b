// Encrypted pages do not compress, so a stored workspace is plain. Two files of one row stand
// beside it for the cipher and its key derivation, which a new SQLite library could change.
import path from 'node:path';
import { Database } from '#portal/store/database.ts';
import { sql } from '#portal/store/sql.ts';

const TEST_KEYS = {
  'raw-key.db': `raw:${'ab'.repeat(32)}`,
  'passphrase.db': 'a passphrase for tests',
};

function inEach<Result>(folder: string, work: (db: Database) => Result) {
  return Object.entries(TEST_KEYS).map(([name, key]) => {
    const db = new Database({ file: path.join(folder, name), key });
    try {
      return work(db);
    } finally {
      db.close();
    }
  });
}

export function writeCipherSamples(folder: string) {
  inEach(folder, (db) => db.runScript(`CREATE TABLE sample AS SELECT 'readable' AS text`));
}

export function readCipherSamples(folder: string) {
  return inEach(folder, (db) => db.one<{ text: string }>(sql`SELECT text FROM sample`).text);
}
