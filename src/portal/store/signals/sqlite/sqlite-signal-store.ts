import type { Bucket } from '#shared/api/basics.ts';
import type { Database } from '../../database.ts';
import { countByField, type FieldAggregation } from '../../query/aggregations.ts';
import { cappedTotal } from '../../query/list-records.ts';
import { inScope, visibleOwners, type Principal } from '../../scope.ts';
import { sql } from '../../sql.ts';
import type { Found, SignalAggregation, SignalStore } from '../signal-store.ts';
import { MOST_COUNTED } from '../signal-store.ts';
import { HAS_HOST_NAMES } from '../signal-versions.ts';
import { amongAll, amongSpan } from './among.ts';
import { AnswerMemory } from './answer-memory.ts';
import { countFacet, countFacetPairs, keywordBuckets, periodBuckets } from './count-roll-up.ts';
import { BLOCK_LENGTH } from './roll-up-block.ts';
import { isRolledKeyword, isRolledTime, RollUp } from './roll-ups.ts';
import type { SequenceSet } from './sequence-set.ts';
import { SignalListing } from './signal-listing.ts';
import { SignalQuery, type Question } from './signal-query.ts';
import { rowsAt, rowTest, signalOf, SIGNALS, signalsAt } from './signal-table.ts';
import type { SignalRow } from './signal-table.ts';
import { removeOld } from './sqlite-signal-expiry.ts';
import { saveMentions, saveSignals } from './sqlite-signal-writes.ts';

/** A batch is one transaction, which an analyst's own change may have to wait for. */
const BATCH_LENGTH = 100;

type Summary = Omit<Found, 'signals'>;

/** Each analyst asks for the same charts. A write gives the store a new `RollUp`. */
const summaries = new AnswerMemory<RollUp, Summary>(200);

export function sqliteSignalStore(db: Database): SignalStore {
  return {
    batchLength: BATCH_LENGTH,

    save: (signals, keptSince) => saveSignals(db, signals, keptSince),

    removeOld: (batch) => removeOld(db, batch),

    saveMentions: (mentions) => saveMentions(db, mentions),

    latestSequence: async (owner) =>
      db.one<{ latest: number }>(sql`
        SELECT coalesce(max(sequence), 0) AS latest FROM signals WHERE owner = ${owner}`).latest,

    search: async (principal, search) =>
      RollUp.read(db, (rollUp) => {
        const { where, sort, start, length, aggregations = [] } = search;
        const question = { owners: visibleOwners(principal), where };
        const listing = new SignalListing(db, rollUp, question);
        const page = length > 0 ? listing.page(sort, start, length) : [];
        const signals = signalsAt(db, page, search.withOriginal);
        if (aggregations.length === 0) {
          const total = cappedTotal(search, page.length, () => listing.total());
          return { signals, total, counts: [] };
        }
        const summarise = (): Summary => summaryOf(db, listing.query, aggregations);
        return { signals, ...summaries.recall(rollUp, [question, aggregations], summarise) };
      }),

    countPairs: async (owner, where, collections) =>
      RollUp.read(db, (rollUp) => {
        const query = new SignalQuery(db, where, amongAll(db, rollUp, [owner]));
        return countFacetPairs(query.span, query.all(), collections);
      }),

    readAfter: async (principal, where, page) =>
      RollUp.read(db, (rollUp) => {
        const question = { owners: ownersAmong(principal, page.owner), where };
        return signalsAt(db, sequencesAfter(db, rollUp, question, page));
      }),

    hostNamesAfter: async (principal, page) =>
      RollUp.read(db, (rollUp) => {
        const question = { owners: visibleOwners(principal), where: HAS_HOST_NAMES };
        const rows = db.all<{ sequence: number; hosts: string }>(sql`
          SELECT sequence, data -> '$.attributes.hostname' AS hosts
          FROM ${rowsAt(sequencesAfter(db, rollUp, question, page))}`);
        return rows.map(({ sequence, hosts }) => ({ sequence, hosts: JSON.parse(hosts) }));
      }),

    async readAt(principal, where, sequence) {
      const rows = db.all<SignalRow>(sql`
        SELECT owner, sequence, entities, data FROM signals r
        WHERE sequence = ${sequence} AND ${inScope(principal, 'r')} AND ${rowTest(where)}`);
      return rows.map(signalOf);
    },
  };
}

function ownersAmong(principal: Principal, only: number | undefined): number[] {
  return visibleOwners(principal).filter((owner) => only === undefined || owner === only);
}

function summaryOf(db: Database, query: SignalQuery, aggregations: SignalAggregation[]): Summary {
  const all = query.all();
  const counts = aggregations.map((by): Bucket[] => {
    if ('field' in by) return bucketsOf(db, query, all, by);
    const byId = [...countFacet(query.span, all, by.collection)];
    return byId.map(([key, count]) => ({ key, name: String(key), count }));
  });
  return { total: Math.min(all.size, MOST_COUNTED), counts };
}

function bucketsOf(
  db: Database,
  { span }: SignalQuery,
  set: SequenceSet,
  by: FieldAggregation,
): Bucket[] {
  if (isRolledTime(by.field)) return periodBuckets(span, set, by);
  if (isRolledKeyword(by.field)) return keywordBuckets(span, set, by);
  const from = rowsAt(set.lowest(Infinity));
  return countByField(db, { table: SIGNALS, from, where: sql`TRUE` }, by);
}

/** It looks ever further ahead, so that a page costs what it reads and not what is stored. */
function sequencesAfter(
  db: Database,
  rollUp: RollUp,
  question: Question,
  { sequence, length }: { sequence: number; length: number },
): number[] {
  let found: number[] = [];
  let [from, reach] = [sequence + 1, BLOCK_LENGTH];
  while (from < rollUp.end && found.length < length) {
    const span = rollUp.span(from, from + reach);
    const query = new SignalQuery(db, question.where, amongSpan(rollUp, span, question.owners));
    found = found.concat(query.after(sequence, length - found.length));
    [from, reach] = [span.end, reach * 8];
  }
  return found;
}
