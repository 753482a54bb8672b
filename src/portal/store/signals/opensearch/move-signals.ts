import { randomBytes } from 'node:crypto';
import { countOf } from '#shared/words.ts';
import type { Database } from '../../database.ts';
import { sql } from '../../sql.ts';
import {
  changeClusterHome,
  clusterHome,
  forgetClusterHome,
  readClusterHome,
} from '../signal-home.ts';
import { clearIndexes } from '../sqlite/signal-indexes.ts';
import { putSources } from './opensearch-signal-writes.ts';
import { countHits } from './read-index.ts';
import { sourceSchema, type Source } from './signal-document.ts';
import { ensureIndex, indexExists } from './signal-index.ts';

const BATCH_SIGNALS = 1000;

export interface MoveReport {
  index: string;
  /** By this run. */
  moved: number;
}

/**
 * Makes a cluster the home of a portal's signals, and takes along those that SQLite has. Until it
 * ends, signals are read from SQLite and cannot be written. If it stops, running it again resumes.
 */
export async function moveSignals(
  db: Database,
  url: string,
  onProgress: (done: number, total: number) => void = () => undefined,
): Promise<MoveReport> {
  await adopt(db, url);
  const { index, moved_up_to: resumeAfter } = clusterHome(db);
  if (resumeAfter === null) return { index, moved: 0 };

  const total = countAfter(db, 0);
  const left = countAfter(db, resumeAfter);
  let done = total - left;
  for (let batch = nextBatch(db); batch.length > 0; batch = nextBatch(db)) {
    await ensureIndex(db);
    await putSources(db, batch);
    const last = batch.at(-1)?.sequence;
    await db.write(() => changeClusterHome(db, { moved_up_to: last, revision: last }));
    done += batch.length;
    onProgress(done, total);
  }
  if (total > 0) await assertAllArrived(db, total);
  await db.write(() => {
    db.runScript('DELETE FROM signals');
    clearIndexes(db);
    changeClusterHome(db, { moved_up_to: null });
  });
  return { index, moved: left };
}

/** Gives up a move that has not ended. Nothing has left SQLite, which takes writes again. */
export function cancelMove(db: Database): Promise<void> {
  return db.write(() => {
    const isMoving = typeof readClusterHome(db)?.moved_up_to === 'number';
    if (!isMoving) throw new Error('No move of signals is under way.');
    forgetClusterHome(db);
  });
}

async function adopt(db: Database, url: string): Promise<void> {
  const home = readClusterHome(db);
  if (home?.url === url) return;
  const index = home?.index ?? `watchfloor-signals-${randomBytes(4).toString('hex')}`;
  const hasMoved = home?.moved_up_to === null;
  // A mistyped address must not stop the writing of signals, or cut a portal off from them.
  const holdsAny = countAfter(db, 0) > 0 || home?.has_index;
  const isThere = holdsAny && (await indexExists(url, index));
  if (hasMoved && home.has_index && !isThere) {
    throw new Error(
      `This portal's signals are in the index ${index} at ${home.url}, and ${url} has no such index.`,
    );
  }
  const progress = hasMoved || isThere ? {} : { moved_up_to: 0, has_index: false };
  await db.write(() => changeClusterHome(db, { url, index, ...progress }));
}

async function assertAllArrived(db: Database, total: number): Promise<void> {
  const arrived = await countHits(db, { track_total_hits: true });
  if (arrived === total) return;
  await db.write(() => changeClusterHome(db, { moved_up_to: 0 }));
  throw new Error(
    `The cluster has ${countOf(arrived, 'signal')} of ${total}, so all are still here. Run the move again.`,
  );
}

function countAfter(db: Database, sequence: number): number {
  return db.one<{ count: number }>(sql`
    SELECT count(*) AS count FROM signals WHERE sequence > ${sequence}`).count;
}

function nextBatch(db: Database): Source[] {
  const rows = db.all<{ source: string }>(sql`
    SELECT json_object('owner', owner, 'sequence', sequence, 'kept', json_object(
      'fields', json(data), 'entities', json(entities), 'stated', json(stated_entities),
      'sourceDate', source_date, 'digest', digest, 'original', coalesce(original, 'null'))) AS source
    FROM signals WHERE sequence > ${clusterHome(db).moved_up_to} ORDER BY sequence
    LIMIT ${BATCH_SIGNALS}`);
  return rows.map(({ source }) => sourceSchema.parse(JSON.parse(source)));
}
