import type { Database } from '../../database.ts';
import type { SignalCondition } from '../../query/condition.ts';
import { sql, trusted, type Sql } from '../../sql.ts';
import { areAllOwnedBy, candidatesOf, isExact, matchOf } from './candidates.ts';
import { signalsOwnedBy, timeRangesOf } from './candidates.ts';
import { keepArrivals, type Arrivals } from './keep-arrivals.ts';
import { labelMatchOf } from './labels.ts';
import { byTime, type Order } from './order-by-time.ts';
import { RollUpMemory } from './roll-up-memory.ts';
import { isRolledTime, type RollUp, type Span } from './roll-ups.ts';
import { SequenceSet } from './sequence-set.ts';
import { isMatchIn, matchWithin, rowsAt, rowTest, SEQUENCE_IN_TEXT } from './signal-table.ts';
import { sequencesFrom, sequencesMatching, type Reach } from './signal-table.ts';

export interface Question {
  /** Whose signals may be in the answer. */
  owners: readonly number[];
  where: SignalCondition;
}

/** The signals that a query may find, and where they lie in the text index. */
interface Among {
  span: Span;
  inScope: SequenceSet;
  reach: Reach;
  /** Whether they are all the signals that are stored, whoever owns them. */
  isEverySignal: boolean;
}

const EVERYWHERE: Reach = { first: -Infinity, last: Infinity };

const scopes = new RollUpMemory<SequenceSet>(8);

/**
 * One question, answered in up to three steps. The roll-up gives candidates, the text index gives
 * those of them that have some words, and only what neither knows is tested on the signals' rows.
 */
export class SignalQuery {
  readonly span: Span;
  readonly #db: Database;
  readonly #inScope: SequenceSet;
  /** The parts that the text index does not answer. */
  readonly #unworded: SignalCondition[];
  readonly #reach: Reach;
  readonly #match: string | undefined;
  readonly #rowTest: Sql | undefined;
  readonly #isEveryMatchACandidate: boolean;
  #rolled: SequenceSet | undefined;

  static over(db: Database, rollUp: RollUp, question: Question, span = rollUp.span()): SignalQuery {
    const { owners, where } = question;
    const inScope = scopes.recall(rollUp, [owners, span.start, span.end], () =>
      signalsOwnedBy(span, owners),
    );
    const isEverySignal =
      span.start === 0 && span.end === rollUp.end && areAllOwnedBy(span, owners);
    return new SignalQuery(db, where, { span, inScope, reach: EVERYWHERE, isEverySignal });
  }

  /** Over the signals written after a sequence number, whose events are no older than a time. */
  static ofArrivals(
    db: Database,
    rollUp: RollUp,
    { owners, where }: Question,
    arrivals: Arrivals,
  ): SignalQuery {
    const span = rollUp.span(arrivals.after + 1);
    const inScope = signalsOwnedBy(span, owners);
    const reach = keepArrivals(span, inScope, arrivals);
    return new SignalQuery(db, where, { span, inScope, reach, isEverySignal: false });
  }

  private constructor(db: Database, where: SignalCondition, among: Among) {
    this.#db = db;
    this.span = among.span;
    this.#inScope = among.inScope;
    const parts = partsOf(where);
    const matches = matchesOf(parts);
    const inexact = parts.filter((part) => !isExact(part));
    this.#unworded = parts.filter((_, at) => matches[at] === undefined);
    this.#reach = withinPeriods(among.reach, this.#unworded);
    this.#isEveryMatchACandidate = among.isEverySignal && this.#unworded.length === 0;
    this.#match = matches.filter((match) => match !== undefined).join(' AND ') || undefined;
    this.#rowTest = inexact.length > 0 ? rowTest({ kind: 'and', of: inexact }) : undefined;
  }

  /** The sequence numbers of the newest or oldest few. */
  first(count: number, order: Order): number[] {
    if (this.#candidates().isEmpty) return [];
    if (this.#match !== undefined) {
      return sequencesFrom(this.#db, this.#matches(this.#match, count, order));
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
    if (this.#candidates().isEmpty) return 0;
    if (this.#match !== undefined) {
      return this.#db.one<{ count: number }>(sql`
        SELECT count(*) AS count FROM (${this.#matches(this.#match, most, 'oldest')})`).count;
    }
    return this.#rowTest ? this.after(-1, most).length : Math.min(this.#candidates().size, most);
  }

  /** The caller must not change it. */
  all(): SequenceSet {
    if (!this.#rowTest) return this.#candidatesWithWords();
    return new SequenceSet(this.span).add(this.after(-1, this.span.end));
  }

  #candidates(): SequenceSet {
    if (this.#unworded.length === 0 || this.#inScope.isEmpty) return this.#inScope;
    const area = { db: this.#db, span: this.span, reach: this.#reach };
    this.#rolled ??= candidatesOf(area, { kind: 'and', of: this.#unworded }).keepOnly(
      this.#inScope,
    );
    return this.#rolled;
  }

  #candidatesWithWords(): SequenceSet {
    const candidates = this.#candidates();
    if (this.#match === undefined || candidates.isEmpty) return candidates;
    const matching = sequencesMatching(this.#db, this.#match, this.#reach);
    return new SequenceSet(this.span).add(matching).keepOnly(candidates);
  }

  /** The index is in order of time, so this stops as soon as it has enough. */
  #matches(match: string, count: number, order: Order): Sql {
    const rows = sql`CROSS JOIN signals r ON r.sequence = ${SEQUENCE_IN_TEXT}`;
    return sql`
      SELECT ${SEQUENCE_IN_TEXT} AS sequence FROM signals_text ${this.#rowTest ? rows : sql``}
      WHERE ${matchWithin(match, this.#reach)}
        ${this.#isEveryMatchACandidate ? sql`` : sql`AND ${isMatchIn(this.#candidates())}`}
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

/** Each part's query of the text index. With no word to seek, the roll-up is quicker than labels. */
function matchesOf(parts: SignalCondition[]): (string | undefined)[] {
  const ofWords = parts.map((part) => matchOf(part));
  if (ofWords.every((match) => match === undefined)) return ofWords;
  return parts.map((part, at) => ofWords[at] ?? labelMatchOf(part));
}

/** Leaves out the times at which no match can lie. */
function withinPeriods({ first, last, few }: Reach, parts: SignalCondition[]): Reach {
  for (const part of parts) {
    if (part.kind !== 'field' || part.test.kind !== 'range') continue;
    if (!isRolledTime(part.test.field)) continue;
    const { moments, days } = timeRangesOf(part.test);
    first = Math.max(first, Math.min(moments.first, days.first));
    last = Math.min(last, Math.max(moments.last, days.last));
  }
  return { first, last, few };
}
