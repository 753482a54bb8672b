import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Database } from '../database.ts';
import { needsUpgrade, schemaVersion } from './migrate.ts';

const KEPT_COPIES = 3;
const COPY_NAME = /^schema-\d+\.db$/;
/** SQLite's journal of a draft starts with the draft's name. */
const DRAFT_NAME = /^schema-\d+\.db\b.*\.partial/;

/**
 * Copies a database that is about to be migrated, and that no other program has open. A copy is
 * named for its schema, so a migration that fails at every start does not push the older out.
 */
export async function copyBeforeMigrating(db: Database, databaseFile: string): Promise<void> {
  if (!needsUpgrade(db)) return;
  const version = schemaVersion(db);
  const folder = path.join(path.dirname(databaseFile), 'before-upgrade');
  const copy = path.join(folder, `schema-${String(version).padStart(3, '0')}.db`);
  const draft = `${copy}.partial`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removeAbandonedDrafts(folder);
  try {
    db.copyTo(draft);
    await flushToDisk(draft);
    await rename(draft, copy);
  } finally {
    await rm(draft, { force: true });
  }
  const copies = (await readdir(folder)).filter((name) => COPY_NAME.test(name)).toSorted();
  for (const name of copies.slice(0, -KEPT_COPIES)) {
    await rm(path.join(folder, name), { force: true });
  }
}

/** Each is up to the size of the workspace, and could take the room that this copy needs. */
async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (DRAFT_NAME.test(name)) await rm(path.join(folder, name), { force: true });
  }
}

async function flushToDisk(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}
