import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { withDatabase } from '#backup/database-copy.ts';
import { sql } from '#portal/store/sql.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const KEYS = { raw: `raw:${'ab'.repeat(32)}`, passphrase: 'a passphrase' };
const WORDS = [{ word: 'stored' }, { word: 'logged' }];

function newFile() {
  return path.join(scratchFolder(), 'portal.db');
}

function openWith(cipher: string, file: string, key: string) {
  const db = new Sqlite(file);
  db.exec(`PRAGMA cipher = '${cipher}'; PRAGMA key = '${key}'`);
  return db;
}

function wordsUnder(cipher: string, file: string, key: string) {
  const db = openWith(cipher, file, key);
  try {
    return db.prepare('SELECT word FROM words').all();
  } finally {
    db.close();
  }
}

/** As a crash leaves it: the last commit is only in the log. */
function crashedFile(cipher: string, key: string) {
  const [running, crashed] = [newFile(), newFile()];
  const db = openWith(cipher, running, key);
  db.exec(`
    CREATE TABLE words AS SELECT 'stored' AS word;
    PRAGMA journal_mode = WAL;
    INSERT INTO words VALUES ('logged')`);
  for (const ending of ['', '-wal']) copyFileSync(running + ending, crashed + ending);
  db.close();
  return crashed;
}

describe.each(Object.entries(KEYS))('with a %s key', (_kind, key) => {
  test('a new file, and a plain one that is given a key, get AEGIS', async () => {
    const script = `CREATE TABLE words AS SELECT 'stored' AS word`;
    const [made, plain] = [newFile(), newFile()];
    await withDatabase({ file: made, key }, (db) => db.runScript(script));
    await withDatabase({ file: plain, key: null }, (db) => {
      db.runScript(script);
      db.changeKey(key);
    });
    for (const file of [made, plain]) expect(wordsUnder('aegis', file, key)).toEqual([WORDS[0]]);
  });

  describe.each(['aegis', 'chacha20'])('a file under %s', (cipher) => {
    test('opens with all of the log that a crash left', async () => {
      const access = { file: crashedFile(cipher, key), key };
      expect(await withDatabase(access, (db) => db.all(sql`SELECT * FROM words`))).toEqual(WORDS);
    });

    test('and its log are untouched by a wrong key', async () => {
      const file = crashedFile(cipher, key);
      const contents = () => [file, `${file}-wal`].map((each) => readFileSync(each, 'hex'));
      const before = contents();
      await expect(withDatabase({ file, key: 'another' }, () => 0)).rejects.toThrow(
        'not a database',
      );
      expect(contents()).toEqual(before);
    });

    test('keeps its cipher through a copy and a change of key', async () => {
      const copy = newFile();
      await withDatabase({ file: crashedFile(cipher, key), key }, (db) => db.copyTo(copy));
      await withDatabase({ file: copy, key }, (db) => db.changeKey('the next key'));
      expect(wordsUnder(cipher, copy, 'the next key')).toEqual(WORDS);
    });
  });
});
