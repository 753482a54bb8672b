import { signalFields } from '#shared/api/signals.ts';
import type { Database } from '../database.ts';
import { countByField, type Selection } from '../query/aggregations.ts';
import { compileCondition } from '../query/compile-condition.ts';
import type { SignalCondition } from '../query/condition.ts';
import { cappedCount } from '../query/list-records.ts';
import { sortSql } from '../query/sorting.ts';
import type { Table } from '../query/table.ts';
import { inScope, type Principal } from '../scope.ts';
import { joinSql, listOf, sql, trusted } from '../sql.ts';
import { assertSignalsStay } from './signal-home.ts';
import type { SignalStore, StoredSignal } from './signal-store.ts';
import { hasExpired, removeOld } from './sqlite-signal-expiry.ts';
import { writeMentions, writeSignal } from './sqlite-signal-writes.ts';

const SIGNALS: Table = {
  rowId: trusted('r.row_id'),
  textIndex: trusted('signals_text'),
  columns: { id: 'r.id' },
  orderings: { timestamp: 'r.row_id' },
};

interface SignalRow {
  owner: number;
  sequence: number;
  entities: string;
  data: string;
  original?: string;
}

export function sqliteSignalStore(db: Database): SignalStore {
  const write = <Result>(work: () => Result): Promise<Result> =>
    db.write(() => {
      assertSignalsStay(db);
      return work();
    });

  return {
    save: (signals, keptSince) =>
      write(() =>
        signals.map((signal) =>
          hasExpired(db, signal, keptSince) ? 'expired' : writeSignal(db, signal),
        ),
      ),

    removeOld: (batch) => write(() => removeOld(db, batch)),

    saveMentions: (mentions) =>
      write(() => mentions.filter((each) => writeMentions(db, each)).length),

    latestSequence: async (owner) =>
      db.one<{ latest: number }>(sql`
        SELECT coalesce(max(sequence), 0) AS latest FROM signals WHERE owner = ${owner}`).latest,

    async search(principal, { where, sort, start, length, withOriginal }) {
      const order = [...sort.map((key) => sortSql(SIGNALS, key)), sql`r.row_id DESC`];
      const rows = db.all<SignalRow>(sql`
        SELECT owner, sequence, entities, data ${trusted(withOriginal ? ', original' : '')}
        FROM signals r WHERE ${select(principal, where).where}
        ORDER BY ${joinSql(order, ', ')} LIMIT ${length} OFFSET ${start}`);
      return rows.map(signalOf);
    },

    count: async (principal, where) => cappedCount(db, select(principal, where)),

    countByField: async (principal, where, by) => countByField(db, select(principal, where), by),

    async countByEntity(principal, where, collection) {
      return db.all(sql`
        SELECT entity.value AS id, r.owner, count(*) AS count
        FROM signals r, json_each(r.entities, ${`$.${collection}`}) entity
        WHERE ${select(principal, where).where} GROUP BY entity.value, r.owner`);
    },

    async readAfter(principal, where, { sequence, length, owner }) {
      const ofOwner = owner === undefined ? sql`` : sql`AND r.owner = ${owner}`;
      const rows = db.all<SignalRow>(sql`
        SELECT owner, sequence, entities, data FROM signals r
        WHERE sequence > ${sequence} ${ofOwner} AND ${select(principal, where).where}
        ORDER BY sequence LIMIT ${length}`);
      return rows.map(signalOf);
    },

    async hostNamesAfter(principal, { sequence, length }) {
      const rows = db.all<{ sequence: number; hosts: string }>(sql`
        SELECT sequence, coalesce(data -> '$.attributes.hostname', '[]') AS hosts FROM signals r
        WHERE sequence > ${sequence} AND +${inScope(principal, 'r')}
        ORDER BY sequence LIMIT ${length}`);
      return rows.map((row) => ({ sequence: row.sequence, hosts: JSON.parse(row.hosts) }));
    },

    async readAt(principal, where, sequence) {
      const rows = db.all<SignalRow>(sql`
        SELECT owner, sequence, entities, data FROM signals r
        WHERE sequence = ${sequence} AND ${select(principal, where).where}`);
      return rows.map(signalOf);
    },
  };
}

function select(principal: Principal, condition: SignalCondition): Selection {
  const matches = compileCondition(
    SIGNALS,
    condition,
    ({ collection, ids }) => sql`r.row_id IN (
      SELECT row_id FROM signal_entities
      WHERE collection = ${collection} AND entity_id IN ${listOf(ids)})`,
  );
  // The plus sign keeps SQLite off the index by owner, which would walk and sort every signal.
  const where = sql`+${inScope(principal, 'r')} AND ${matches}`;
  return { table: SIGNALS, from: sql`signals r`, where };
}

function signalOf({ owner, sequence, entities, data, original }: SignalRow): StoredSignal {
  return {
    owner,
    sequence,
    fields: signalFields.parse(JSON.parse(data)),
    entities: JSON.parse(entities),
    original: original === undefined ? undefined : JSON.parse(original),
  };
}
