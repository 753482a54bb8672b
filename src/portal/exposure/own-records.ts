import type { z } from 'zod';
import type { Collection } from '../collections/collection.ts';
import {
  fieldsOf,
  findByIdentity,
  RECORD_COLUMNS,
  reserveRecord,
  saveRecord,
} from '../store/records.ts';
import type { Fields, RecordKey, RecordRow } from '../store/records.ts';
import type { View } from '../store/scope.ts';
import { sql } from '../store/sql.ts';

/** One client's records of a collection, each known by an identity. */
export class OwnRecords<Item> {
  readonly #view: View;
  readonly #collection: Collection;
  readonly #schema: z.ZodType<Item>;

  constructor(view: View, collection: Collection, schema: z.ZodType<Item>) {
    this.#view = view;
    this.#collection = collection;
    this.#schema = schema;
  }

  get #place(): Omit<RecordKey, 'id'> {
    return { collection: this.#collection.name, owner: this.#view.principal.clientId };
  }

  find(identity: string): Item | undefined {
    const row = findByIdentity(this.#view.db, this.#place, identity);
    return row && this.#schema.parse(fieldsOf(row));
  }

  all(): Item[] {
    const { collection, owner } = this.#place;
    const rows = this.#view.db.all<RecordRow>(sql`
      SELECT ${RECORD_COLUMNS} FROM records r
      WHERE collection = ${collection} AND owner = ${owner} AND listed`);
    return rows.map((row) => this.#schema.parse(fieldsOf(row)));
  }

  save(identity: string, fields: Fields): RecordKey {
    const key = reserveRecord(this.#view.db, this.#place, identity);
    saveRecord(this.#view.db, this.#collection, key, fields);
    return key;
  }
}
