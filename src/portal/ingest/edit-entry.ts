import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ApiError, parseInput } from '#shared/api-error.ts';
import type { CatalogueName } from '#shared/api/catalogue.ts';
import type { Collection } from '../collections/collection.ts';
import { assertVersion, getRecord, type Fields } from '../store/records.ts';
import { assertMayChange, assertMayRead, ownerOfWrites, type View } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import { ANALYST } from './derive.ts';
import { storeEntry, writerFor } from './store-entry.ts';

type Catalogue = Collection & { name: CatalogueName };

const KEPT_BY_THE_PORTAL = new Set(['id', 'collection', 'version', 'created_at', 'updated_at']);

/** The fields that an analyst may write, all optional. */
export function editSchema({ schema }: Collection): z.ZodObject {
  const shape = Object.entries(schema.shape).filter(([name]) => !KEPT_BY_THE_PORTAL.has(name));
  const name = z.string().trim().min(1, 'An entry needs a name').max(500);
  return z.strictObject({ ...Object.fromEntries(shape), name }).partial();
}

/** Returns the new entry's id. */
export function createEntry(view: View, collection: Catalogue, input: Fields): number {
  assertMayRead(view.principal, collection);
  const fields = editedFields(collection, input);
  if (!fields.name) throw new ApiError('ValidationError', 'name: An entry needs a name');
  const writer = writerFor(view.db, ownerOfWrites(view.principal), ANALYST);
  const date = new Date().toISOString();
  const name = { collection: collection.name, identity: `analyst:${randomUUID()}` };
  storeEntry(writer, { ...name, date, fields: { ...fields, created_at: date, updated_at: date } });
  return writer.idOf(name);
}

/** An edit is one more version of the entry, so no later import can overwrite it. */
export function editEntry(
  view: View,
  collection: Catalogue,
  { id, input, version }: { id: string; input: Fields; version: number | undefined },
): void {
  const { db, principal } = view;
  const entry = getRecord(view, collection, id);
  assertMayChange(principal, entry.owner);
  assertVersion(entry, version);

  const earlier = db.get<{ fields: string; date: string }>(sql`
    SELECT fields, source_date AS date FROM versions
    WHERE record_id = ${entry.id} AND source = ${ANALYST.key}`);
  const now = new Date().toISOString();
  const fields = { ...JSON.parse(earlier?.fields ?? '{}'), ...editedFields(collection, input) };
  storeEntry(writerFor(db, entry.owner, ANALYST), {
    collection: collection.name,
    identity: entry.identity ?? '',
    // An edit must win even if the clock has been put back since the last one.
    date: earlier && earlier.date > now ? earlier.date : now,
    fields: { ...fields, updated_at: now },
  });
}

/** Only what was sent: the schema's defaults would otherwise blank the sources' values. */
function editedFields(collection: Collection, input: Fields): Fields {
  const parsed = Object.entries(parseInput(editSchema(collection), input));
  return Object.fromEntries(parsed.filter(([name]) => name in input));
}
