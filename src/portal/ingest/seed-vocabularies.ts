import type { Database } from '../store/database.ts';
import { digestOf } from '../store/digest.ts';
import { COMMON } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import { LOCATIONS } from '../vocabularies/locations.ts';
import { SECTORS } from '../vocabularies/sectors.ts';
import { termEntries } from '../vocabularies/vocabulary.ts';
import { storeEntry, writerFor } from './store-entry.ts';

const SETTING = 'vocabularies';

/** Stores the sector and country lists that ship with the app, when they differ from last time. */
export async function seedVocabularies(db: Database): Promise<void> {
  const entries = [...termEntries('sectors', SECTORS), ...termEntries('countries', LOCATIONS)];
  const digest = digestOf(entries);
  if (db.get(sql`SELECT 1 FROM settings WHERE name = ${SETTING} AND value = ${digest}`)) return;

  await db.write(() => {
    const writer = writerFor(db, COMMON, { key: 'watchfloor', precedence: 90 });
    for (const entry of entries) storeEntry(writer, entry);
    db.run(sql`INSERT OR REPLACE INTO settings VALUES (${SETTING}, ${digest})`);
  });
}
