import { type Task, type TaskResult } from '#shared/api/tasks.ts';
import { runDetection } from '../detect/run-detection.ts';
import { settleExposure } from '../exposure/settle-exposure.ts';
import { emptyReport } from '../ingest/empty-report.ts';
import { importFile, type Destination, type ImportFile } from '../ingest/import-file.ts';
import { linkMentions } from '../ingest/mentions/link-mentions.ts';
import { settleCatalogues } from '../ingest/settle-catalogues.ts';
import type { Database } from '../store/database.ts';
import { clientIds } from '../store/profiles.ts';
import { COMMON, portalView } from '../store/scope.ts';
import { signalStoreOf } from '../store/signals/choose-signal-store.ts';
import { isMergeDue, mergeTextIndex } from '../store/signals/sqlite/merge-text-index.ts';
import { describeStoppage } from '../store/storage-faults.ts';
import { updateTask } from '../store/tasks.ts';
import type { Job, Outcome } from './job.ts';
import { Cancelled, PortalClosing, Progress } from './progress.ts';
import { sweepSignals } from './sweep-signals.ts';

/** The share of an import's progress bar that reading and storing its files takes up. */
const STORING_SHARE = 0.9;

interface Work extends Destination {
  progress: Progress;
}

export async function runJob(
  db: Database,
  taskId: number,
  job: Job,
  isClosing = (): boolean => false,
): Promise<void> {
  const progress = new Progress(db, taskId, { isClosing, isShown: true });
  await db.write(() => updateTask(db, taskId, { status: 'running' }));
  const outcome = await attempt(db, job, progress);
  // With no outcome the task stays open, so that the next portal knows there is work to finish.
  if (outcome) await db.write(() => updateTask(db, taskId, outcome));
}

/** Does a job for a longer task, which reports its own progress and ends itself. */
export function runPart(
  db: Database,
  taskId: number,
  job: Job,
  isClosing: () => boolean,
): Promise<Outcome | undefined> {
  return attempt(db, job, new Progress(db, taskId, { isClosing, isShown: false }));
}

/** There is no outcome if the portal closed first. */
async function attempt(db: Database, job: Job, progress: Progress): Promise<Outcome | undefined> {
  const startedAt = new Date().toISOString();
  const work = { ...job, db, signals: signalStoreOf(db), startedAt, progress };
  const { result } = progress;
  try {
    progress.stopIfCancelled();
    db.startBulk();
    if (job.kind === 'import') await importFiles(work, job.files);
    else if (job.kind === 'retention') await removeOldSignals(work);
    else await settle(work, () => progress.stopIfCancelled());
    return { ...endingOf(result), result };
  } catch (error) {
    if (error instanceof PortalClosing) return undefined;
    if (error instanceof Cancelled) return { status: 'cancelled', result };
    return { status: 'failed', error: describeStoppage(error), result };
  } finally {
    db.endBulk();
  }
}

function endingOf({ files }: TaskResult): Partial<Task> & Pick<Task, 'status'> {
  const isAllRefused = files.length > 0 && files.every(({ error }) => error);
  if (!isAllRefused) return { status: 'done', progress: 1 };
  return { status: 'failed', error: files[0]?.error?.message };
}

async function importFiles(work: Work, files: ImportFile[]): Promise<void> {
  const { progress } = work;
  try {
    for (const [index, { name, ...file }] of files.entries()) {
      const checkpoint = (share: number): Promise<void> => {
        progress.stopIfCancelled();
        return progress.report(name, ((index + share) / files.length) * STORING_SHARE);
      };
      await checkpoint(0);
      const report = emptyReport(name);
      progress.result.files.push(report);
      await importFile(work, { ...file, report }, checkpoint);
    }
  } finally {
    // What was stored before a cancel or a failure is real, and must raise its alerts too.
    if (progress.result.files.some(({ format }) => format)) await settle(work);
  }
  // The import is whole by now, so a disk with no room for the merge does not fail it.
  if (isMergeDue(work.db)) await tidyIndex(work).catch(console.error);
}

async function tidyIndex({ db, progress }: Work): Promise<void> {
  await progress.report('Tidying the search index', STORING_SHARE);
  await mergeTextIndex(db, () => !progress.isToStop);
}

async function removeOldSignals(work: Work): Promise<void> {
  const { progress } = work;
  const owners = new Set<number>();
  let removed = 0;
  await progress.report('Removing old signals', 0);
  try {
    await sweepSignals(work, (ownersOfRemoved) => {
      for (const owner of ownersOfRemoved) owners.add(owner);
      removed += ownersOfRemoved.length;
      progress.stopIfCancelled();
    });
  } finally {
    progress.result.signals_removed = removed;
    // Relevancy counts leak-site victims, some of whom have now gone.
    for (const owner of owners) await settle({ ...work, owner });
  }
}

/** Brings all that is derived up to date. Every step can be repeated, so it also repairs a crash. */
async function settle(
  { db, signals, owner, startedAt, progress }: Work,
  afterBatch?: () => void,
): Promise<void> {
  progress.stopIfClosing();
  await progress.report('Checking against your organisation', STORING_SHARE);
  const stores = { ...portalView(db, owner), signals };
  await settleCatalogues(stores);
  await linkMentions(stores);

  for (const clientId of owner === COMMON ? clientIds(db) : [owner]) {
    const ofClient = { ...portalView(db, clientId), signals };
    await settleExposure(ofClient, startedAt);
    await runDetection(ofClient, async (raised) => {
      progress.result.alerts_raised += raised;
      progress.stopIfClosing();
      afterBatch?.();
    });
  }
}
