import { signals as signalCollection } from '../../collections/signals.ts';
import { searchableText } from '../../collections/fields.ts';
import type { Database } from '../database.ts';
import { compareVersions, type SourceStamp } from '../newest-wins.ts';
import { sql } from '../sql.ts';
import { indexTokens } from '../tokenizer.ts';
import type { NewSignal, SignalEntities, SignalMentions, WriteOutcome } from './signal-store.ts';
import { eventSecond, firstSeenAt, withMentions } from './signal-versions.ts';

/** A row id is the event's second and a counter. */
const ROWS_PER_SECOND = 2 ** 20;

interface StoredRow extends SourceStamp {
  rowId: number;
  entities: string;
  firstSeen: string;
}

export function writeSignal(db: Database, signal: NewSignal): WriteOutcome {
  const stored = db.get<StoredRow>(sql`
    SELECT row_id AS rowId, source_date AS sourceDate, digest, entities,
      data ->> 'ingested_at' AS firstSeen
    FROM signals WHERE id = ${signal.fields.id}`);
  const outcome = compareVersions(stored, signal);
  if (outcome === 'redated') {
    db.run(
      sql`UPDATE signals SET source_date = ${signal.sourceDate} WHERE id = ${signal.fields.id}`,
    );
  }
  if (outcome === 'redated' || outcome === 'unchanged') return 'unchanged';

  // An update may change the event's time, and the row id with it.
  if (stored) deleteRow(db, stored);
  insertRow(db, { ...signal, fields: firstSeenAt(signal.fields, stored?.firstSeen) });
  return outcome;
}

/** Returns whether anything changed. A signal that was rewritten since it was read is left alone. */
export function writeMentions(db: Database, mentions: SignalMentions): boolean {
  const row = db.get<{ rowId: number; entities: string; stated: string }>(sql`
    SELECT row_id AS rowId, entities, coalesce(stated_entities, entities) AS stated FROM signals
    WHERE sequence = ${mentions.sequence}`);
  if (!row) return false;

  const combined = withMentions(JSON.parse(row.stated), mentions.entities);
  const entities = JSON.stringify(combined);
  if (entities === row.entities) return false;

  db.run(sql`
    UPDATE signals SET entities = ${entities}, stated_entities = ${row.stated}
    WHERE row_id = ${row.rowId}`);
  unindexEntities(db, row.rowId, JSON.parse(row.entities));
  indexEntities(db, row.rowId, combined);
  return true;
}

function insertRow(db: Database, signal: NewSignal): void {
  const { fields, owner, entities, sourceDate, digest, original } = signal;
  const rowId = nextRowId(db, fields.timestamp);
  const { latest } = db.one<{ latest: number }>(sql`
    UPDATE signal_sequence SET latest = latest + 1 RETURNING latest`);
  db.run(sql`
    INSERT INTO signals (row_id, id, owner, sequence, source_date, digest, entities, data, original)
    VALUES (${rowId}, ${fields.id}, ${owner}, ${latest}, ${sourceDate}, ${digest},
      ${JSON.stringify(entities)}, ${JSON.stringify(fields)}, ${JSON.stringify(original ?? null)})`);
  const tokens = indexTokens(searchableText(signalCollection, fields)).join(' ');
  db.run(sql`INSERT INTO signals_text (rowid, tokens) VALUES (${rowId}, ${tokens})`);
  indexEntities(db, rowId, entities);
}

function indexEntities(db: Database, rowId: number, entities: SignalEntities): void {
  for (const [collection, id] of entityPairs(entities)) {
    db.run(sql`INSERT OR IGNORE INTO signal_entities VALUES (${collection}, ${id}, ${rowId})`);
  }
}

export function deleteRow(
  db: Database,
  { rowId, entities }: Pick<StoredRow, 'rowId' | 'entities'>,
): void {
  db.run(sql`DELETE FROM signals WHERE row_id = ${rowId}`);
  db.run(sql`DELETE FROM signals_text WHERE rowid = ${rowId}`);
  unindexEntities(db, rowId, JSON.parse(entities));
}

function unindexEntities(db: Database, rowId: number, entities: SignalEntities): void {
  for (const [collection, id] of entityPairs(entities)) {
    db.run(sql`
      DELETE FROM signal_entities
      WHERE collection = ${collection} AND entity_id = ${id} AND row_id = ${rowId}`);
  }
}

function entityPairs(entities: SignalEntities): [string, number][] {
  return Object.entries(entities).flatMap(([collection, ids]) =>
    ids.map((id): [string, number] => [collection, id]),
  );
}

export function firstRowIdAt(timestamp: string): number {
  return eventSecond(timestamp) * ROWS_PER_SECOND;
}

function nextRowId(db: Database, timestamp: string): number {
  const first = firstRowIdAt(timestamp);
  const { last } = db.one<{ last: number | null }>(sql`
    SELECT max(row_id) AS last FROM signals
    WHERE row_id >= ${first} AND row_id < ${first + ROWS_PER_SECOND}`);
  return last === null ? first : last + 1;
}
