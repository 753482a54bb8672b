// The offline copy's half of sync.
import { TICKET_COLLECTIONS } from '#shared/api/sync.ts';
import type { Reader, StoredRecord, SyncPage } from '#shared/api/sync.ts';
import { COLLECTIONS } from '../collections/collections.ts';
import { endOfLog } from '../store/change-log.ts';
import type { Database } from '../store/database.ts';
import { digestOf } from '../store/digest.ts';
import { saveRecord } from '../store/records.ts';
import { listOf, sql } from '../store/sql.ts';
import { readOwner, readProgress, saveOwner, saveProgress } from './copy-state.ts';
import { isLongClosed } from './kept-records.ts';

/**
 * Call this in a transaction: a page and the copy's place in the log move together. Returns false
 * if the copy has had to start again, and so has no use for the page.
 */
export function storeSyncPage(db: Database, page: SyncPage): boolean {
  const hasShrunkLog = page.since < readProgress(db)[page.part].sequence;
  if (hasShrunkLog || hasOtherRights(db, page.reader)) {
    dropRecords(db, db.ids(sql`SELECT id FROM records`));
    saveProgress(db, {});
  }
  storeReader(db, page.reader);
  const progress = readProgress(db);
  if (page.since !== progress[page.part].sequence) return false;

  const logged = endOfLog(db);
  dropRecords(db, page.changed);
  for (const record of page.records) storeRecord(db, record);
  storeLinksAndVersions(db, page);
  db.run(sql`DELETE FROM changes WHERE sequence > ${logged}`);

  const isWhole = progress[page.part].is_whole || !page.more;
  saveProgress(db, { ...progress, [page.part]: { sequence: page.next, is_whole: isWhole } });
  return true;
}

/** Keeps only the entries that tickets name. */
export function dropCatalogues(db: Database): void {
  const tickets = sql`SELECT id FROM records WHERE collection IN ${listOf(TICKET_COLLECTIONS)}`;
  const unwanted = db.ids(sql`
    SELECT id FROM records EXCEPT ${tickets}
    EXCEPT SELECT to_id FROM links WHERE from_id IN (${tickets})`);
  dropRecords(db, unwanted);
  saveProgress(db, { tickets: readProgress(db).tickets });
}

export function dropLongClosedTickets(db: Database): void {
  dropRecords(db, db.ids(sql`SELECT id FROM records r WHERE listed AND ${isLongClosed()}`));
}

/** The log does not repeat what a new module or client reveals, or take back what a lost one hid. */
function hasOtherRights(db: Database, { principal }: Reader): boolean {
  const owner = readOwner(db);
  if (!owner) return false;
  return (
    digestOf([owner.clientIds, owner.modules]) !==
    digestOf([principal.clientIds, principal.modules])
  );
}

function storeReader(db: Database, { principal, clients, profile_targets, read }: Reader): void {
  saveOwner(db, principal);
  db.runScript('DELETE FROM profile_targets; DELETE FROM read_records');
  for (const { id, name } of clients) {
    db.run(sql`INSERT OR REPLACE INTO clients (id, name) VALUES (${id}, ${name})`);
  }
  db.run(sql`
    INSERT INTO profile_targets
    SELECT ${principal.clientId}, value FROM json_each(${JSON.stringify(profile_targets)})`);
  db.run(sql`
    INSERT INTO read_records
    SELECT ${principal.userId}, value FROM json_each(${JSON.stringify(read)})`);
}

function dropRecords(db: Database, recordIds: number[]): void {
  const ids = listOf(recordIds);
  db.run(sql`DELETE FROM records_text WHERE rowid IN ${ids}`);
  db.run(sql`DELETE FROM records WHERE id IN ${ids}`);
  db.run(sql`DELETE FROM links WHERE from_id IN ${ids} OR to_id IN ${ids}`);
  db.run(sql`DELETE FROM versions WHERE record_id IN ${ids}`);
  db.run(sql`DELETE FROM changes WHERE record_id IN ${ids}`);
}

function storeRecord(db: Database, record: StoredRecord): void {
  const { id, owner, version, merged_into: mergedInto, data } = record;
  // A newer portal may have collections that this version does not know.
  const collection = Object.values(COLLECTIONS).find(({ name }) => name === record.collection);
  if (!collection) return;
  // Saving adds one to the version.
  db.run(sql`
    INSERT OR REPLACE INTO records (id, collection, owner, merged_into, version)
    VALUES (${id}, ${collection.name}, ${owner}, ${mergedInto}, ${version - 1})`);
  if (data)
    saveRecord(db, collection, { id, collection: collection.name, owner }, JSON.parse(data));
}

function storeLinksAndVersions(db: Database, { links, versions }: SyncPage): void {
  db.run(sql`
    INSERT INTO links (from_id, kind, to_id, owner, amount, stated_from, stated_to)
    SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 0, value ->> 2
    FROM json_each(${JSON.stringify(links)})`);
  for (const version of versions) {
    db.run(sql`
      INSERT OR REPLACE INTO versions
        (owner, source, source_key, record_id, precedence, source_date, digest, fields)
      VALUES (${version.owner}, ${version.source}, ${version.source_key}, ${version.record_id},
        ${version.precedence}, ${version.source_date}, '', ${version.fields})`);
  }
}
