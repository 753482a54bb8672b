import type { Database } from '../store/database.ts';
import { digestOf } from '../store/digest.ts';
import { COMMON } from '../store/scope.ts';
import { readTextSetting, saveTextSetting } from '../store/settings.ts';
import { LOCATIONS } from '../vocabularies/locations.ts';
import { SECTORS } from '../vocabularies/sectors.ts';
import { termEntries } from '../vocabularies/vocabulary.ts';

/** Stores the sector and country lists that ship with the app, when they differ from last time. */
export async function seedVocabularies(db: Database): Promise<void> {
  const entries = [...termEntries('sectors', SECTORS), ...termEntries('countries', LOCATIONS)];
  const digest = digestOf(entries);
  if (readTextSetting(db, 'vocabularies') === digest) return;

  const { storeEntry, writerFor } = await import('./store-entry.ts');
  await db.write(() => {
    const writer = writerFor(db, COMMON, { key: 'watchfloor', precedence: 90 });
    for (const entry of entries) storeEntry(writer, entry);
    saveTextSetting(db, 'vocabularies', digest);
  });
}
