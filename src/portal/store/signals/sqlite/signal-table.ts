import { signalFields } from '#shared/api/signals.ts';
import type { Database } from '../../database.ts';
import { compileCondition } from '../../query/compile-condition.ts';
import type { SignalCondition } from '../../query/condition.ts';
import type { Table } from '../../query/table.ts';
import { listOf, sql, trusted, type Sql } from '../../sql.ts';
import type { StoredSignal } from '../signal-store.ts';
import { secondOf } from '../signal-versions.ts';
import type { SequenceSet } from './sequence-set.ts';

/**
 * A signal's position is its event's second, followed by 30 bits of its sequence number. It is the
 * row id in the text index, so matches come newest first with no sort. It is too large for a
 * JavaScript number, so only SQL handles it.
 */
export function positionSql(second: number, sequence = 0): Sql {
  return sql`(${second} << 30 | ${sequence})`;
}

export const SEQUENCE_IN_TEXT = trusted(`(signals_text.rowid & ${2 ** 30 - 1})`);

/** Milliseconds from `first` to `last`, both included. */
export interface TimeRange {
  first: number;
  last: number;
}

/** The part of the text index that holds some signals: their period, or each one's own position. */
export interface Reach extends TimeRange {
  few?: [second: number, sequence: number][];
}

/** The text index goes straight to a period, because it is in order of time. */
export function matchWithin(match: string, { first, last, few }: Reach): Sql {
  const matches = sql`signals_text MATCH ${match}`;
  // For a prefix, the index would gather all its words again at each position.
  if (few && !match.includes('*')) {
    return sql`${matches} AND signals_text.rowid IN (
      SELECT (value ->> 0) << 30 | (value ->> 1) FROM json_each(${JSON.stringify(few)}))`;
  }
  if (first === -Infinity && last === Infinity) return matches;
  return sql`${matches} AND signals_text.rowid >= ${positionSql(secondOf(first))}
    AND signals_text.rowid < ${positionSql(secondOf(last) + 1)}`;
}

/** Tests whether the text index's current match is in a set. */
export function isMatchIn({ bytes, start }: SequenceSet): Sql {
  const isMarked = sql`
    substr(${bytes}, ${SEQUENCE_IN_TEXT} + CAST(${1 - start} AS INTEGER), 1) = x'01'`;
  // From before the set's range, a signal's place would be negative, which counts from the end.
  return start > 0 ? sql`${SEQUENCE_IN_TEXT} >= ${start} AND ${isMarked}` : isMarked;
}

export const SIGNALS: Table = {
  rowId: trusted('r.position'),
  textIndex: trusted('signals_text'),
  columns: { id: 'r.id' },
  orderings: { timestamp: 'r.position' },
};

export interface SignalRow {
  owner: number;
  sequence: number;
  entities: string;
  data: string;
  original?: string;
}

/** Tests the row called `r` itself, with no help from the roll-up. */
export function rowTest(condition: SignalCondition): Sql {
  return compileCondition(
    SIGNALS,
    condition,
    ({ collection, ids }) => sql`EXISTS (
      SELECT 1 FROM json_each(r.entities, ${`$.${collection}`}) WHERE value IN ${listOf(ids)})`,
  );
}

/** A `FROM` clause that gives some signals as `r`, in the list's order. */
export function rowsAt(sequences: number[]): Sql {
  return sql`json_each(${JSON.stringify(sequences)}) listed
    CROSS JOIN signals r ON r.sequence = listed.value`;
}

export function signalsAt(db: Database, sequences: number[], withOriginal = false): StoredSignal[] {
  if (sequences.length === 0) return [];
  const rows = db.all<SignalRow>(sql`
    SELECT owner, sequence, entities, data ${trusted(withOriginal ? ', original' : '')}
    FROM ${rowsAt(sequences)}`);
  return rows.map(signalOf);
}

export function signalOf({ owner, sequence, entities, data, original }: SignalRow): StoredSignal {
  return {
    owner,
    sequence,
    fields: signalFields.parse(JSON.parse(data)),
    entities: JSON.parse(entities),
    original: original === undefined ? undefined : JSON.parse(original),
  };
}

/** The `sequence` column of a query. One JSON text is much quicker to fetch than many rows. */
export function sequencesFrom(db: Database, query: Sql): number[] {
  const { list } = db.one<{ list: string }>(sql`
    SELECT json_group_array(sequence) AS list FROM (${query})`);
  return JSON.parse(list);
}

export function sequencesMatching(db: Database, match: string, reach: Reach): number[] {
  return sequencesFrom(
    db,
    sql`SELECT ${SEQUENCE_IN_TEXT} AS sequence FROM signals_text WHERE ${matchWithin(match, reach)}`,
  );
}
