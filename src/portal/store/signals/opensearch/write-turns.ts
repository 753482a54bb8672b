// OpenSearch has no transactions, so the portal's database hands out sequence numbers, and turns.
// Detection reads each number once, in order. So only one write may be under way, no reader may
// look past its start, and what a failed write may have stored late is stored again when it recurs.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../database.ts';
import { sql } from '../../sql.ts';
import { changeClusterHome, clusterHome, type ClusterHome } from '../signal-home.ts';
import { latestSequence } from '../signal-sequence.ts';
import { CLUSTER_TIMEOUT_MS } from './cluster.ts';

/** A turn is about three requests, each tried twice. After that, its process must have died. */
const LONGEST_TURN_MS = 6 * CLUSTER_TIMEOUT_MS;
const RETRY_MS = 20;
const REMEMBERED_FAILURES = 100;

type Span = ClusterHome['unconfirmed'][number];

export interface Turn {
  /** The first of the sequence numbers that are this write's to use. */
  from: number;
  /** Whether a stored signal comes from a write that was reported as failed. */
  isInDoubt: (sequence: number) => boolean;
  /** Call this just before anything is sent that may change the index. */
  willWrite: () => void;
}

export async function inTurn<Result>(
  db: Database,
  count: number,
  write: (turn: Turn) => Promise<Result>,
): Promise<Result> {
  let span = await db.write(() => takeTurn(db, count));
  while (!span) {
    await sleep(RETRY_MS);
    span = await db.write(() => takeTurn(db, count));
  }
  const { from } = span;
  const failures = clusterHome(db).unconfirmed.filter((each) => each.from !== from);
  const isInDoubt = (sequence: number): boolean =>
    failures.some((each) => sequence >= each.from && sequence <= each.to);

  let hasWritten = false;
  let isConfirmed = false;
  try {
    const result = await write({ from, isInDoubt, willWrite: () => (hasWritten = true) });
    isConfirmed = true;
    return result;
  } finally {
    await db.write(() => endTurn(db, from, hasWritten && !isConfirmed));
  }
}

/** The highest sequence number that is safe to read. */
export function settledSequence(db: Database): number {
  return db.read(() => {
    const running = clusterHome(db).unconfirmed.find(isRunning);
    if (running) return running.from - 1;
    return latestSequence(db);
  });
}

function isRunning({ until }: Span): boolean {
  return until > Date.now();
}

function takeTurn(db: Database, count: number): Span | undefined {
  const { unconfirmed } = clusterHome(db);
  if (unconfirmed.some(isRunning)) return undefined;
  const taken = Math.max(count, 1);
  const { latest } = db.one<{ latest: number }>(sql`
    UPDATE signal_sequence SET latest = latest + ${taken} RETURNING latest`);
  const span = { from: latest - taken + 1, to: latest, until: Date.now() + LONGEST_TURN_MS };
  changeClusterHome(db, { unconfirmed: [...unconfirmed.slice(-REMEMBERED_FAILURES), span] });
  return span;
}

function endTurn(db: Database, from: number, isInDoubt: boolean): void {
  const { unconfirmed, revision } = clusterHome(db);
  const own = unconfirmed
    .filter((span) => span.from === from)
    .map((span) => ({ ...span, until: 0 }));
  const others = unconfirmed.filter((span) => span.from !== from);
  changeClusterHome(db, {
    unconfirmed: isInDoubt ? [...others, ...own] : others,
    revision: revision + 1,
  });
}
