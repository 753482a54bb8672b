import type { z } from 'zod';
import type { Signal } from '#shared/api/signals.ts';
import type { Collection } from '../collections/collection.ts';
import { serveRecords } from '../store/query/includes.ts';
import { conditionOf, recordsWhere } from '../store/query/record-filter.ts';
import { RECORD_COLUMNS, type RecordRow } from '../store/records.ts';
import { serveSignals } from '../store/signals/list-signals.ts';
import { signalConditionOf } from '../store/signals/signal-filter.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { sql } from '../store/sql.ts';

const BATCH_LENGTH = 200;

/** Reads the next records after a sequence number, or nothing when there are no more. */
export type Feed<Subject> = (
  stores: Stores,
  sequence: number,
) => Promise<{ subjects: Subject[]; sequence: number } | undefined>;

export function recordFeed<Subject>(
  collection: Collection,
  schema: z.ZodType<Subject>,
  filter: string,
): Feed<Subject> {
  return async (stores, sequence) => {
    const { db, principal } = stores;
    const where = recordsWhere(principal, collection, conditionOf(principal, collection, filter));
    const rows = db.all<RecordRow>(sql`
      SELECT ${RECORD_COLUMNS} FROM records r WHERE ${where} AND r.sequence > ${sequence}
      ORDER BY r.sequence LIMIT ${BATCH_LENGTH}`);
    const subjects = serveRecords(stores, collection, rows, []).map((row) => schema.parse(row));
    const last = rows.at(-1);
    return last && { subjects, sequence: last.sequence };
  };
}

export function signalFeed(filter: string): Feed<Signal> {
  return async (stores, sequence) => {
    const where = signalConditionOf(stores, filter);
    const page = { sequence, length: BATCH_LENGTH };
    const found = await stores.signals.readAfter(stores.principal, where, page);
    const last = found.at(-1);
    return last && { subjects: serveSignals(stores, found), sequence: last.sequence };
  };
}
