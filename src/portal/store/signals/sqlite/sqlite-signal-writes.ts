import type { Database } from '../../database.ts';
import { compareVersions, type SourceStamp } from '../../newest-wins.ts';
import { sql } from '../../sql.ts';
import { isTooOld } from '../signal-age.ts';
import { assertSignalsStay } from '../signal-home.ts';
import { latestSequence } from '../signal-sequence.ts';
import type { NewSignal, Saved, SaveOutcome, SignalMentions } from '../signal-store.ts';
import { entitiesToStore, eventSecond, firstSeenAt, withMentions } from '../signal-versions.ts';
import { countTowardsMerge } from './merge-text-index.ts';
import { IndexChanges, indexedText, type Position } from './signal-indexes.ts';
import { signalOf, type SignalRow } from './signal-table.ts';

interface StoredRow extends SourceStamp, Position {
  firstSeen: string;
}

interface MentionsRow extends SignalRow {
  stated: string;
}

/** Runs `work` in a transaction, and brings the indexes up to date in the same one. */
export function writeSignals<Result>(
  db: Database,
  work: (changes: IndexChanges) => Result,
): Promise<Result> {
  return db.write(() => {
    assertSignalsStay(db);
    const changes = new IndexChanges();
    const result = work(changes);
    changes.write(db);
    return result;
  });
}

export function saveSignals(
  db: Database,
  signals: NewSignal[],
  keptSince?: string,
): Promise<Saved> {
  // Tokenizing is slow, and an analyst's change should not wait for it behind the write lock.
  const texts = db.read(() =>
    signals.map((signal) => {
      const isNew = ['added', 'updated'].includes(compareVersions(storedRow(db, signal), signal));
      return isNew ? indexedText(signal.fields) : undefined;
    }),
  );
  return writeSignals(db, (changes) => {
    const after = latestSequence(db);
    let through = after;
    const outcomes = signals.map((signal, at): SaveOutcome => {
      const stored = storedRow(db, signal);
      // An old signal that is still stored is cited, and its source may yet correct it.
      if (!stored && isTooOld(db, signal.fields, keptSince)) return 'expired';
      const outcome = compareVersions(stored, signal);
      if (outcome === 'redated') redate(db, signal);
      if (outcome === 'redated' || outcome === 'unchanged') return 'unchanged';

      if (stored) deleteRow(db, stored, changes);
      const fields = firstSeenAt(signal.fields, stored?.firstSeen);
      insertRow(db, { ...signal, fields, sequence: ++through, text: texts[at] }, changes);
      return outcome;
    });
    if (through > after) db.run(sql`UPDATE signal_sequence SET latest = ${through}`);
    return { outcomes, after, through };
  });
}

function storedRow(db: Database, { fields }: NewSignal): StoredRow | undefined {
  return db.get(sql`
    SELECT sequence, second, source_date AS sourceDate, digest, data ->> 'ingested_at' AS firstSeen
    FROM signals WHERE id = ${fields.id}`);
}

function redate(db: Database, { sourceDate, fields }: NewSignal): void {
  db.run(sql`UPDATE signals SET source_date = ${sourceDate} WHERE id = ${fields.id}`);
}

function insertRow(
  db: Database,
  signal: NewSignal & { sequence: number; text: string | undefined },
  changes: IndexChanges,
): void {
  const { sequence, fields, owner, sourceDate, digest, original = null } = signal;
  const { entities, stated } = entitiesToStore(signal);
  db.run(sql`
    INSERT INTO signals
      (sequence, id, owner, second, source_date, digest, entities, stated_entities, data, original)
    VALUES (${sequence}, ${fields.id}, ${owner}, ${eventSecond(fields.timestamp)}, ${sourceDate},
      ${digest}, ${JSON.stringify(entities)}, ${stated && JSON.stringify(stated)},
      ${JSON.stringify(fields)}, ${JSON.stringify(original)})`);
  changes.add({ sequence, fields, owner, entities }, signal.text);
}

export function deleteRow(db: Database, position: Position, changes: IndexChanges): void {
  db.run(sql`DELETE FROM signals WHERE sequence = ${position.sequence}`);
  changes.remove(position);
}

/** Answers how many signals changed. One that was rewritten since it was read is left alone. */
export function saveMentions(db: Database, batch: SignalMentions[]): Promise<number> {
  // As for new signals, the tokenizing is done before the write lock is taken.
  const changing = db.read(() =>
    batch.flatMap((mentions) => {
      const row = changedRow(db, mentions);
      return row ? { mentions, text: indexedText(signalOf(row).fields) } : [];
    }),
  );
  return writeSignals(db, (changes) => {
    let changed = 0;
    for (const { mentions, text } of changing) {
      const row = changedRow(db, mentions);
      if (!row) continue;
      db.run(sql`
        UPDATE signals SET entities = ${row.entities}, stated_entities = ${row.stated}
        WHERE sequence = ${row.sequence}`);
      changes.changeEntities(signalOf(row), text);
      changed++;
    }
    countTowardsMerge(db, changed);
    return changed;
  });
}

/** A signal's row as it would be with some mentions, unless it has just those. */
function changedRow(db: Database, mentions: SignalMentions): MentionsRow | undefined {
  const row = db.get<MentionsRow>(sql`
    SELECT owner, sequence, entities, data, coalesce(stated_entities, entities) AS stated
    FROM signals WHERE sequence = ${mentions.sequence}`);
  if (!row) return undefined;
  const entities = JSON.stringify(withMentions(JSON.parse(row.stated), mentions.entities));
  return entities === row.entities ? undefined : { ...row, entities };
}
