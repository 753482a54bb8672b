import { z } from 'zod';
import type { LinkKind } from '../collections/collection.ts';
import type { EntryName, LinkDraft } from '../formats/format.ts';
import type { Database } from '../store/database.ts';
import type { Fields } from '../store/records.ts';
import { sql } from '../store/sql.ts';
import { ANALYST } from './derive.ts';
import { storeEntry, writerFor } from './store-entry.ts';

export interface EditedEntry {
  id: number;
  owner: number;
  collection: EntryName['collection'];
  identity: string;
}

/** A link to the row with this id, which may since have been merged into another. */
export interface EditedLink {
  kind: LinkKind;
  id: number;
}

export interface Edit {
  fields?: Fields;
  added?: EditedLink[];
  removed?: EditedLink[];
}

const linksSchema = z.array(z.custom<EditedLink>()).default([]);
const storedSchema = z.looseObject({ added_links: linksSchema, removed_links: linksSchema });

/** An edit is one more version of the entry, so no later import can overwrite it. */
export function saveEdit(db: Database, entry: EditedEntry, edit: Edit): void {
  const { fields, added = [], removed = [] } = edit;
  const row = db.get<{ fields: string; date: string }>(sql`
    SELECT fields, source_date AS date FROM versions
    WHERE record_id = ${entry.id} AND source = ${ANALYST.key}`);
  const earlier = storedSchema.parse(JSON.parse(row?.fields ?? '{}'));
  const changed = new Set([...added, ...removed].map((link) => keyOfLink(db, link)));
  const isUnchanged = (link: EditedLink): boolean => !changed.has(keyOfLink(db, link));
  const links = {
    added_links: [...earlier.added_links.filter(isUnchanged), ...added],
    removed_links: [...earlier.removed_links.filter(isUnchanged), ...removed],
  };

  const now = new Date().toISOString();
  storeEntry(writerFor(db, entry.owner, ANALYST), {
    collection: entry.collection,
    identity: entry.identity,
    // An edit must win even if the clock has been put back since the last one.
    date: row && row.date > now ? row.date : now,
    fields: { ...earlier, ...fields, ...links, updated_at: now },
    links: links.added_links.map((link) => draftOf(db, link)),
  });
}

function keyOfLink(db: Database, { kind, id }: EditedLink): string {
  const [survivorId] = db.ids(sql`
    SELECT coalesce(merged_into, id) AS id FROM records WHERE id = ${id}`);
  return `${kind}/${survivorId}`;
}

function draftOf(db: Database, { kind, id }: EditedLink): LinkDraft {
  return db.one(sql`SELECT ${kind} AS kind, collection, identity FROM records WHERE id = ${id}`);
}
