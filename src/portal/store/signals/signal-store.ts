import type { Bucket } from '#shared/api/basics.ts';
import type { SignalFields } from '#shared/api/signals.ts';
import { LIMITS } from '#shared/limits.ts';
import type { CollectionName } from '../../collections/collection.ts';
import type { FieldAggregation } from '../query/aggregations.ts';
import type { SignalCondition } from '../query/condition.ts';
import type { SortKey } from '../query/sorting.ts';
import type { Principal, View } from '../scope.ts';

/** A total is exact up to the limit, and then one more. */
export const MOST_COUNTED = LIMITS.exactTotal + 1;

export type WriteOutcome = 'added' | 'updated' | 'unchanged';
export type SaveOutcome = WriteOutcome | 'expired';

/** The ids of the catalogue entries that a signal concerns, by collection. */
export type SignalEntities = Partial<Record<CollectionName, number[]>>;

export interface StoredSignal {
  fields: SignalFields;
  owner: number;
  entities: SignalEntities;
  /** Rises with every write, so that detection can resume. */
  sequence: number;
  original?: unknown;
}

export interface NewSignal extends Omit<StoredSignal, 'sequence'> {
  sourceDate: string;
  digest: string;
  /** What its text names, if it has been read for that. */
  mentioned?: SignalEntities;
}

export interface Saved {
  outcomes: SaveOutcome[];
  /** No other write has the sequence numbers above `after`, up to `through`. */
  after: number;
  through: number;
}

/** What the text of one version of a signal names. */
export interface SignalMentions {
  sequence: number;
  entities: SignalEntities;
}

/** A count by a collection has a bucket for every entry's id, in no order. */
export type SignalAggregation = FieldAggregation | { collection: CollectionName };

export interface SignalSearch {
  where: SignalCondition;
  sort: SortKey[];
  start: number;
  length: number;
  withOriginal: boolean;
  aggregations?: SignalAggregation[];
}

export interface Found {
  signals: StoredSignal[];
  total: number;
  /** The buckets of each aggregation. The caller must not change them. */
  counts: Bucket[][];
}

/** How many signals concern both of two entries. */
export interface PairCount {
  id: number;
  otherId: number;
  count: number;
}

/** One batch of every owner's signals from before a time. */
export interface OldSignals {
  before: string;
  /** The last batch's `next`. */
  after?: string;
  /** The ids of those that must stay. */
  spared: ReadonlySet<string>;
  length: number;
}

export interface Removal {
  /** The owner of each signal that was removed. */
  owners: number[];
  /** Where to go on, if there may be more. */
  next?: string;
}

/** Signals are the one unbounded collection, so they sit behind an interface of their own. */
export interface SignalStore {
  /** How many signals it is best given at a time. */
  batchLength: number;
  /**
   * Stores each signal unless the store has the same one, or a newer one. One that it does not have,
   * and that is from before `keptSince`, has expired.
   */
  save(signals: NewSignal[], keptSince?: string): Promise<Saved>;
  removeOld(batch: OldSignals): Promise<Removal>;
  /** Replaces earlier mentions, and keeps what the source stated. Returns how many changed. */
  saveMentions(mentions: SignalMentions[]): Promise<number>;
  /** The sequence number of one owner's last write, or 0. */
  latestSequence(owner: number): Promise<number>;
  search(principal: Principal, search: SignalSearch): Promise<Found>;
  /** Counts one owner's signals by their entries in two collections. */
  countPairs(
    owner: number,
    where: SignalCondition,
    collections: [CollectionName, CollectionName],
  ): Promise<PairCount[]>;
  /** The next signals written after a sequence number, oldest first. */
  readAfter(
    principal: Principal,
    where: SignalCondition,
    page: { sequence: number; length: number; owner?: number },
  ): Promise<StoredSignal[]>;
  /** The same for only the host names of those that have any, which is much cheaper. */
  hostNamesAfter(
    principal: Principal,
    page: { sequence: number; length: number },
  ): Promise<{ sequence: number; hosts: string[] }[]>;
  /** The signal with a sequence number, if it is still stored and meets the condition. */
  readAt(principal: Principal, where: SignalCondition, sequence: number): Promise<StoredSignal[]>;
}

/** Both stores, as one principal sees them. */
export interface Stores extends View {
  signals: SignalStore;
}
