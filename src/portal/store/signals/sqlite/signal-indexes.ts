import type { SignalFields } from '#shared/api/signals.ts';
import type { Database } from '../../database.ts';
import { sql } from '../../sql.ts';
import type { StoredSignal } from '../signal-store.ts';
import { eventSecond, tokensOf } from '../signal-versions.ts';
import { labelsOf } from './labels.ts';
import type { RolledChanges } from './roll-up-block.ts';
import { changeRollUp, rolledSignal, startNewEra } from './roll-ups.ts';
import { positionSql, signalOf, type SignalRow } from './signal-table.ts';

const REINDEXED_AT_ONCE = 10_000;

export interface Position {
  second: number;
  sequence: number;
}

export function indexedText(fields: SignalFields): string {
  return tokensOf(fields).join(' ');
}

/** Gathers what one transaction changes in the text index and the roll-up, to write it all at once. */
export class IndexChanges {
  readonly #rolled: RolledChanges = new Map();
  readonly #added = new Map<number, Position & { tokens: string }>();
  readonly #removed: Position[] = [];
  #hasOnlyArrivals = true;

  add(signal: StoredSignal, text = indexedText(signal.fields)): void {
    const { sequence, fields } = signal;
    const tokens = [text, ...labelsOf(signal)].join(' ');
    this.#added.set(sequence, { sequence, second: eventSecond(fields.timestamp), tokens });
    this.#rolled.set(sequence, rolledSignal(signal));
  }

  /** The text index cannot change a row's labels without its words. */
  changeEntities(signal: StoredSignal, text: string): void {
    this.remove({ sequence: signal.sequence, second: eventSecond(signal.fields.timestamp) });
    this.add(signal, text);
  }

  remove(position: Position): void {
    this.#hasOnlyArrivals = false;
    this.#rolled.set(position.sequence, undefined);
    if (!this.#added.delete(position.sequence)) this.#removed.push(position);
  }

  /** The text index starts a new segment whenever a row id is lower than the last. */
  write(db: Database): void {
    changeRollUp(db, this.#rolled);
    if (!this.#hasOnlyArrivals) startNewEra(db);
    for (const { second, sequence } of inOrder(this.#removed)) {
      db.run(sql`DELETE FROM signals_text WHERE rowid = ${positionSql(second, sequence)}`);
    }
    for (const { second, sequence, tokens } of inOrder([...this.#added.values()])) {
      db.run(sql`
        INSERT INTO signals_text (rowid, tokens) VALUES (${positionSql(second, sequence)}, ${tokens})`);
    }
  }
}

function inOrder<Item extends Position>(items: Item[]): Item[] {
  return items.toSorted((one, other) => one.second - other.second || one.sequence - other.sequence);
}

export function clearIndexes(db: Database): void {
  db.runScript(`
    DELETE FROM signal_roll_ups;
    INSERT INTO signals_text (signals_text) VALUES ('delete-all')`);
  startNewEra(db);
}

/** Makes the text index and the roll-up again from the signals. Call it in a transaction. */
export function reindexSignals(db: Database): void {
  clearIndexes(db);
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: SignalRow[] = db.all(sql`
      SELECT owner, sequence, entities, data FROM signals WHERE sequence > ${after}
      ORDER BY sequence LIMIT ${REINDEXED_AT_ONCE}`);
    const changes = new IndexChanges();
    for (const row of rows) changes.add(signalOf(row));
    changes.write(db);
    after = rows.at(-1)?.sequence;
  }
}
