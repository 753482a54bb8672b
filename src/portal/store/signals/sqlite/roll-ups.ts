// A roll-up holds the time, owner, keywords and entities of every signal, in about 40 bytes each.
// It changes in the same transaction as the signals, and answers filters and counts without them.
import { randomInt, randomUUID } from 'node:crypto';
import type { SignalFields } from '#shared/api/signals.ts';
import { unique } from '#shared/words.ts';
import type { Field } from '../../../collections/fields.ts';
import type { Database } from '../../database.ts';
import { readTextSetting, saveTextSetting } from '../../settings.ts';
import { sql } from '../../sql.ts';
import { latestSequence } from '../signal-sequence.ts';
import type { StoredSignal } from '../signal-store.ts';
import { BLOCK_LENGTH, blockStartOf, changedBlock, emptyBlock } from './roll-up-block.ts';
import { packBlock, unpackBlock } from './roll-up-block.ts';
import type { Block, PackedBlock, RolledChanges, RolledSignal } from './roll-up-block.ts';

/** Adding to these needs a migration that rolls the stored signals up again. */
const KEYWORDS = ['category', 'collector', 'language', 'tlp', 'undated'] as const;
/** Most signals lack these lists, so the roll-up says which have them. */
const LISTS: Record<string, (fields: SignalFields) => string[]> = {
  tags: ({ tags }) => tags,
  'attributes.email': ({ attributes }) => attributes.email,
  'attributes.ip': ({ attributes }) => attributes.ip,
  'attributes.hostname': ({ attributes }) => attributes.hostname,
};
export const OWNER_FACET = 'owner';
export const LISTS_FACET = 'lists';

/** Each write of a block gives it a random stamp, and the sum of them all must stay exact. */
const STAMPS = 2 ** 36;

export function isRolledKeyword({ name }: Field): boolean {
  return KEYWORDS.some((keyword) => keyword === name);
}

export function isRolledList({ name }: Field): boolean {
  return Object.hasOwn(LISTS, name);
}

export function isRolledTime({ name }: Field): boolean {
  return name === 'timestamp';
}

export function rolledSignal(signal: Omit<StoredSignal, 'sequence'>): RolledSignal {
  const { fields, owner, entities } = signal;
  const filled = Object.keys(LISTS).filter((name) => LISTS[name]?.(fields).some(Boolean));
  const facets: RolledSignal['facets'] = [
    [OWNER_FACET, [owner]],
    [LISTS_FACET, filled],
  ];
  for (const name of KEYWORDS) {
    const value = fields[name];
    if (value !== null) facets.push([name, [typeof value === 'boolean' ? Number(value) : value]]);
  }
  for (const [collection, ids] of Object.entries(entities)) facets.push([collection, unique(ids)]);
  return { time: Date.parse(fields.timestamp), facets };
}

/** Call this in the transaction that changes the signals. */
export function changeRollUp(db: Database, changes: RolledChanges): void {
  for (const [first, own] of Map.groupBy(changes, ([sequence]) => blockStartOf(sequence))) {
    const block = changedBlock(readBlock(db, first), new Map(own));
    if (block.times.every((time) => Number.isNaN(time))) {
      db.run(sql`DELETE FROM signal_roll_ups WHERE first = ${first}`);
      continue;
    }
    const { layout, arrays } = packBlock(block);
    db.run(sql`
      INSERT OR REPLACE INTO signal_roll_ups
      VALUES (${first}, ${randomInt(1, STAMPS)}, ${layout}, ${arrays})`);
  }
}

/** Call this in a transaction that changes or removes a stored signal. */
export function startNewEra(db: Database): void {
  saveTextSetting(db, 'signal_era', randomUUID());
}

function readBlock(db: Database, first: number): Block {
  const packed = db.get<PackedBlock>(sql`
    SELECT layout, arrays FROM signal_roll_ups WHERE first = ${first}`);
  return packed ? unpackBlock(first, packed) : emptyBlock(first);
}

/** The blocks that hold the sequence numbers from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
  blocks: Block[];
}

/** A stamp names a block's content, so a worker's next connection can use the blocks of its last. */
let lastRead: RollUp | undefined;

/** Blocks are kept here, so SQLite need not fill its cache with their pages too. */
const BLOCKS_BETWEEN_RELEASES = 32;

/** One state of the roll-up, whose blocks are read when they are first needed. */
export class RollUp {
  /** No signal has this sequence number, or a higher one. */
  readonly end: number;
  /** The sequence number of the last write. */
  readonly latest: number;
  /** Within an era, signals only arrive. None changes or goes. */
  readonly era: string | undefined;
  readonly #db: Database;
  readonly #stamp: number;
  readonly #blocks = new Map<number, { stamp: number; block?: Block }>();
  #blocksRead = 0;

  /** Runs some reads on one snapshot of the signals and their roll-up. */
  static read<Result>(db: Database, work: (rollUp: RollUp) => Result): Result {
    return db.read(() => {
      const { stamp } = db.one<{ stamp: number }>(sql`
        SELECT total(stamp) AS stamp FROM signal_roll_ups`);
      if (!lastRead || lastRead.#db !== db || lastRead.#stamp !== stamp) {
        lastRead = new RollUp(db, stamp, lastRead);
      }
      return work(lastRead);
    });
  }

  private constructor(db: Database, stamp: number, earlier: RollUp | undefined) {
    this.#db = db;
    this.#stamp = stamp;
    const listed = db.all<{ first: number; stamp: number }>(sql`
      SELECT first, stamp FROM signal_roll_ups INDEXED BY signal_roll_up_stamps ORDER BY first`);
    for (const each of listed) {
      const known = earlier && earlier.#blocks.get(each.first);
      this.#blocks.set(each.first, known?.stamp === each.stamp ? known : { stamp: each.stamp });
    }
    this.end = (listed.at(-1)?.first ?? 0) + BLOCK_LENGTH;
    this.latest = latestSequence(db);
    this.era = readTextSetting(db, 'signal_era');
  }

  /** The event time of a signal that is stored. */
  timeOf(sequence: number): number {
    const [block] = this.span(sequence, sequence + 1).blocks;
    return block?.times[sequence - block.first] ?? Number.NaN;
  }

  /** The span is widened to whole blocks. */
  span(from = 0, to = this.end): Span {
    const start = blockStartOf(from);
    const end = blockStartOf(Math.min(to, this.end) - 1) + BLOCK_LENGTH;
    const blocks: Block[] = [];
    for (const [first, known] of this.#blocks) {
      if (first >= start && first < end) blocks.push((known.block ??= this.#readBlock(first)));
    }
    return { start, end: Math.max(start, end), blocks };
  }

  #readBlock(first: number): Block {
    if (++this.#blocksRead % BLOCKS_BETWEEN_RELEASES === 0) this.#db.releaseCache();
    return readBlock(this.#db, first);
  }
}
