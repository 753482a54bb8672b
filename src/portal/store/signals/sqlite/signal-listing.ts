import type { Database } from '../../database.ts';
import { sortSql, type SortKey } from '../../query/sorting.ts';
import { joinSql, sql } from '../../sql.ts';
import { MOST_COUNTED } from '../signal-store.ts';
import { amongAll, amongArrivals } from './among.ts';
import { ArrivalMemory } from './arrival-memory.ts';
import type { Order } from './order-by-time.ts';
import { isRolledTime, type RollUp } from './roll-ups.ts';
import { SignalQuery, type Question } from './signal-query.ts';
import { rowsAt, sequencesFrom, SIGNALS } from './signal-table.ts';

const totals = new ArrivalMemory<number>();
const firstPages = new ArrivalMemory<number[]>();

/** The pages and the total of one question's matches, as sequence numbers. */
export class SignalListing {
  readonly #db: Database;
  readonly #rollUp: RollUp;
  readonly #question: Question;
  #query: SignalQuery | undefined;

  constructor(db: Database, rollUp: RollUp, question: Question) {
    this.#db = db;
    this.#rollUp = rollUp;
    this.#question = question;
  }

  /** Over every signal. It is made only if it is needed. */
  get query(): SignalQuery {
    const { owners, where } = this.#question;
    this.#query ??= new SignalQuery(this.#db, where, amongAll(this.#db, this.#rollUp, owners));
    return this.#query;
  }

  total(): number {
    return totals.recall(this.#db, this.#rollUp, this.#question, {
      fromStart: () => this.query.count(MOST_COUNTED),
      fromArrivals: (earlier, after) => {
        const room = MOST_COUNTED - earlier;
        return room === 0 ? earlier : earlier + this.#arrivals(after).count(room);
      },
    });
  }

  page(sort: SortKey[], start: number, length: number): number[] {
    if (start > 0) return this.#first(this.query, sort, start + length).slice(start);
    return firstPages.recall(this.#db, this.#rollUp, [this.#question, sort, length], {
      fromStart: () => this.#first(this.query, sort, length),
      fromArrivals: (earlier, after) => {
        const arrivals = this.#arrivals(after, this.#timeToBeat(sort, earlier[length - 1]));
        const arrived = this.#first(arrivals, sort, length);
        return arrived.length === 0
          ? earlier
          : this.#sorted([...earlier, ...arrived], sort, length);
      },
    });
  }

  #arrivals(after: number, since = -Infinity): SignalQuery {
    const { owners, where } = this.#question;
    return new SignalQuery(this.#db, where, amongArrivals(this.#rollUp, owners, { after, since }));
  }

  /** What is older than the last of a full page of the newest cannot join that page. */
  #timeToBeat(sort: SortKey[], last: number | undefined): number | undefined {
    if (last === undefined || timeOrderOf(sort) !== 'newest') return undefined;
    return this.#rollUp.timeOf(last);
  }

  #first(query: SignalQuery, sort: SortKey[], count: number): number[] {
    const order = timeOrderOf(sort);
    if (order) return query.first(count, order);
    return this.#sorted(query.all().lowest(Infinity), sort, count);
  }

  #sorted(sequences: number[], sort: SortKey[], count: number): number[] {
    const keys = [...sort.map((key) => sortSql(SIGNALS, key)), sql`r.position DESC`];
    return sequencesFrom(
      this.#db,
      sql`SELECT sequence FROM ${rowsAt(sequences)} ORDER BY ${joinSql(keys, ', ')} LIMIT ${count}`,
    );
  }
}

function timeOrderOf([key]: SortKey[]): Order | undefined {
  if (!key) return 'newest';
  if (key.field === 'relevancy' || !isRolledTime(key.field)) return undefined;
  return key.isDescending ? 'newest' : 'oldest';
}
