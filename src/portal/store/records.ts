import { ApiError } from '#shared/api-error.ts';
import type { Collection, CollectionName } from '../collections/collection.ts';
import { searchableText } from '../collections/fields.ts';
import { logChange } from './change-log.ts';
import type { Database } from './database.ts';
import { assertMayRead, inScope, listedIn, type View } from './scope.ts';
import { sql, trusted } from './sql.ts';
import { indexTokens } from './tokenizer.ts';

export type Fields = Record<string, unknown>;

/** Where a record is, whether or not it has any data yet. */
export interface RecordKey {
  id: number;
  collection: CollectionName;
  owner: number;
}

export interface RecordRow extends RecordKey {
  identity: string | null;
  version: number;
  sequence: number;
  data: string;
}

/** A record on its way out of the API. Relations are added to it as they are asked for. */
export type Served = Fields & { id: number };

export const RECORD_COLUMNS = trusted(
  'r.id, r.collection, r.owner, r.identity, r.version, r.sequence, r.data',
);

/** Fields that were added after the record was stored get their defaults here. */
export function serveRecord(collection: Collection, row: RecordRow): Served {
  return { ...collection.schema.parse(fieldsOf(row)), id: row.id };
}

export function fieldsOf({ id, collection, version, data }: RecordRow): Fields {
  return { ...JSON.parse(data), id, collection, version };
}

/** One record. The id of a merged entry leads to the entry that it was merged into. */
export function getRecord(view: View, collection: Collection, id: string | number): RecordRow {
  const { db, principal } = view;
  assertMayRead(principal, collection);
  const row = db.get<RecordRow>(sql`
    SELECT ${RECORD_COLUMNS} FROM records asked
    JOIN records r ON r.id = coalesce(asked.merged_into, asked.id)
    WHERE asked.id = ${id} AND ${inScope(principal, 'asked')}
      AND ${listedIn(principal, collection.name)}`);
  if (!row) throw new ApiError('NotFound', `There is no record ${id} in ${collection.path}.`);
  return row;
}

/** The rows for some ids, in their order. The ids must come from a query that applied the scope. */
export function rowsInOrder(db: Database, ids: number[]): RecordRow[] {
  return db.all<RecordRow>(sql`
    SELECT ${RECORD_COLUMNS} FROM json_each(${JSON.stringify(ids)}) page
    CROSS JOIN records r ON r.id = page.value ORDER BY page.key`);
}

export function findByIdentity(
  db: Database,
  { collection, owner }: Omit<RecordKey, 'id'>,
  identity: string,
): RecordRow | undefined {
  return db.get<RecordRow>(sql`
    SELECT ${RECORD_COLUMNS} FROM records r
    WHERE identity = ${identity} AND collection = ${collection} AND owner = ${owner} AND listed`);
}

/** The row that has an identity, or a new one. A new row is not listed until it is saved. */
export function reserveRecord(
  db: Database,
  { collection, owner }: Omit<RecordKey, 'id'>,
  identity: string | null,
): RecordKey & { isNew: boolean } {
  const known = db.get<{ id: number }>(sql`
    SELECT id FROM records
    WHERE identity = ${identity} AND collection = ${collection} AND owner = ${owner}`);
  const { id } =
    known ??
    db.one<{ id: number }>(sql`
    INSERT INTO records (collection, owner, identity) VALUES (${collection}, ${owner}, ${identity})
    RETURNING id`);
  return { id, collection, owner, isNew: !known };
}

/** The one way to write a record: its data, its search text and the change log move together. */
export function saveRecord(
  db: Database,
  collection: Collection,
  { id, owner }: RecordKey,
  fields: Fields,
): void {
  const record = collection.schema.parse({
    ...fields,
    id,
    collection: collection.name,
    version: 0,
  });
  const data = JSON.stringify({
    ...record,
    id: undefined,
    collection: undefined,
    version: undefined,
  });
  const sequence = logChange(db, { owner, collection: collection.name, id });
  db.run(sql`
    UPDATE records SET data = ${data}, version = version + 1, sequence = ${sequence}
    WHERE id = ${id}`);
  const tokens = indexTokens(searchableText(collection, record)).join(' ');
  db.run(sql`INSERT OR REPLACE INTO records_text (rowid, tokens) VALUES (${id}, ${tokens})`);
}

/** Takes a record out of every list. Its id stays reserved, so that links to it can revive. */
export function unlistRecord(db: Database, { id, collection, owner }: RecordKey): void {
  if (db.run(sql`UPDATE records SET data = NULL WHERE id = ${id} AND listed`) === 0) return;
  db.run(sql`DELETE FROM records_text WHERE rowid = ${id}`);
  logChange(db, { owner, collection, id, action: 'deleted' });
}

export function assertVersion(row: RecordRow, expected: number | undefined): void {
  if (expected === undefined || expected === row.version) return;
  const message = `Someone changed this record: it is at version ${row.version}, not ${expected}.`;
  throw new ApiError('PreconditionFailed', message, { version: row.version });
}
