import type { Database } from '../../database.ts';
import type { SignalCondition } from '../../query/condition.ts';
import { sql, trusted, type Sql } from '../../sql.ts';
import type { Among } from './among.ts';
import { candidatesOf, isExact } from './candidates.ts';
import { byTime, type Order } from './order-by-time.ts';
import type { Span } from './roll-ups.ts';
import { SequenceSet } from './sequence-set.ts';
import { isMatchIn, matchWithin, rowsAt, rowTest, SEQUENCE_IN_TEXT } from './signal-table.ts';
import { sequencesFrom, sequencesMatching } from './signal-table.ts';
import { planText, type TextPlan } from './text-plan.ts';

export interface Question {
  /** Whose signals may be in the answer. */
  owners: readonly number[];
  where: SignalCondition;
}

/**
 * One question, answered in up to three steps. The roll-up gives candidates, the text index gives
 * those of them that have some words, and only what neither knows is tested on the signals' rows.
 */
export class SignalQuery {
  readonly #db: Database;
  readonly #among: Among;
  readonly #text: TextPlan;
  readonly #rowTest: Sql | undefined;
  readonly #needsRollUp: boolean;
  #rolled: SequenceSet | undefined;

  constructor(db: Database, where: SignalCondition, among: Among) {
    this.#db = db;
    this.#among = among;
    const parts = partsOf(where);
    const inexact = parts.filter((part) => !isExact(part));
    this.#text = planText(parts, among.reach);
    this.#rowTest = inexact.length > 0 ? rowTest({ kind: 'and', of: inexact }) : undefined;
    this.#needsRollUp = !this.#text.match || this.#text.rest.length > 0 || !among.isEverySignal();
  }

  get span(): Span {
    return this.#among.span();
  }

  /** The sequence numbers of the newest or oldest few. */
  first(count: number, order: Order): number[] {
    if (this.#needsRollUp && this.#candidates().isEmpty) return [];
    if (this.#text.match !== undefined) {
      return sequencesFrom(this.#db, this.#matches(this.#text.match, count, order));
    }
    return this.#passing(count, (length) => byTime(this.span, this.#candidates(), order, length));
  }

  /** The first few that were written after a sequence number. */
  after(sequence: number, count: number): number[] {
    const candidates = this.#candidatesWithWords();
    return this.#passing(count, (length) => candidates.lowest(length, sequence));
  }

  /** It stops at `most`. */
  count(most: number): number {
    if (this.#needsRollUp && this.#candidates().isEmpty) return 0;
    if (this.#text.match !== undefined) {
      return this.#db.one<{ count: number }>(sql`
        SELECT count(*) AS count FROM (${this.#matches(this.#text.match, most, 'oldest')})`).count;
    }
    return this.#rowTest ? this.after(-1, most).length : Math.min(this.#candidates().size, most);
  }

  /** The caller must not change it. */
  all(): SequenceSet {
    if (!this.#rowTest) return this.#candidatesWithWords();
    return new SequenceSet(this.span).add(this.after(-1, this.span.end));
  }

  #candidates(): SequenceSet {
    this.#rolled ??= this.#narrowed(this.#among.inScope());
    return this.#rolled;
  }

  #narrowed(inScope: SequenceSet): SequenceSet {
    if (this.#text.rest.length === 0 || inScope.isEmpty) return inScope;
    const area = { db: this.#db, span: this.span, reach: this.#text.reach };
    return candidatesOf(area, { kind: 'and', of: this.#text.rest }).keepOnly(inScope);
  }

  #candidatesWithWords(): SequenceSet {
    const candidates = this.#candidates();
    if (this.#text.match === undefined || candidates.isEmpty) return candidates;
    const matching = sequencesMatching(this.#db, this.#text.match, this.#text.reach);
    return new SequenceSet(this.span).add(matching).keepOnly(candidates);
  }

  /** The index is in order of time, so this stops as soon as it has enough. */
  #matches(match: string, count: number, order: Order): Sql {
    const rows = sql`CROSS JOIN signals r ON r.sequence = ${SEQUENCE_IN_TEXT}`;
    return sql`
      SELECT ${SEQUENCE_IN_TEXT} AS sequence FROM signals_text ${this.#rowTest ? rows : sql``}
      WHERE ${matchWithin(match, this.#text.reach)}
        ${this.#needsRollUp ? sql`AND ${isMatchIn(this.#candidates())}` : sql``}
        ${this.#rowTest ? sql`AND ${this.#rowTest}` : sql``}
      ORDER BY signals_text.rowid ${trusted(order === 'newest' ? 'DESC' : 'ASC')} LIMIT ${count}`;
  }

  /** Tests ever more of some ordered candidates, until enough have passed. */
  #passing(count: number, firstCandidates: (length: number) => number[]): number[] {
    if (!this.#rowTest) return firstCandidates(count);
    let passed: number[] = [];
    for (let tried = 0, length = count; passed.length < count; length *= 8) {
      const next = firstCandidates(length).slice(tried);
      const passing = sql`
        SELECT sequence FROM ${rowsAt(next)} WHERE ${this.#rowTest} LIMIT ${count - passed.length}`;
      if (next.length > 0) passed = passed.concat(sequencesFrom(this.#db, passing));
      tried += next.length;
      if (tried < length) break;
    }
    return passed;
  }
}

/** The conditions that must all hold. */
function partsOf(condition: SignalCondition): SignalCondition[] {
  return condition.kind === 'and' ? condition.of.flatMap(partsOf) : [condition];
}
