import { messageOf } from '#shared/api-error.ts';
import { totalCounts, type Task } from '#shared/api/tasks.ts';
import { countOf, unique } from '#shared/words.ts';
import { updateTask } from '../store/tasks.ts';
import type { Collector } from './collector.ts';
import { withoutSecrets } from './http/addresses.ts';
import { DownloadError } from './http/download-error.ts';
import type { Run } from './run.ts';
import { readCollector, updateCollector, type SavedCollector } from './saved-collector.ts';
import { endOfBar, intervalOf, minutesAfter, minutesToWait } from './schedule.ts';

const NAMED_FAILURES = 3;
const REPORTED_FILES = 100;

export interface Ending {
  collector: Collector;
  run: Run;
  task: Task;
  secrets: string[];
  /** `interrupted`: the portal closed or the settings changed, so the collector is still due. */
  how: 'finished' | 'cancelled' | 'interrupted' | { error: unknown };
}

/** Ends the task and sets the next run. Call it in a transaction. */
export function recordEnding(ending: Ending): void {
  const { collector, run, task, how, secrets } = ending;
  const errors = typeof how === 'object' ? [...run.failures, how.error] : run.failures;
  const error = errors.length > 0 ? withoutSecrets(summaryOf(errors), secrets) : null;
  const saved = readCollector(run.db, collector.name);
  const counts = totalCounts(run.result.files);
  const change: Partial<SavedCollector> = { total_added: saved.total_added + counts.added };
  const result = { ...run.result, files: run.result.files.slice(0, REPORTED_FILES) };

  if (how === 'cancelled' || how === 'interrupted') {
    const putOff = how === 'cancelled' ? nextTurn(ending, saved, 0) : {};
    updateCollector(run.db, collector.name, { ...change, ...putOff });
    updateTask(run.db, task.id, { status: 'cancelled', result });
    return;
  }

  const failures = how === 'finished' ? 0 : saved.failures + 1;
  const success = { last_success_at: new Date().toISOString(), last_counts: counts };
  updateCollector(run.db, collector.name, {
    ...change,
    ...nextTurn(ending, saved, failures),
    ...(how === 'finished' && success),
    barred_until: endOfBar(Date.now(), Math.max(0, ...errors.map(waitAskedBy))),
    failures,
    last_error: error,
    last_note: run.note,
  });
  updateTask(run.db, task.id, { status: error ? 'failed' : 'done', progress: 1, error, result });
}

function nextTurn(
  { collector, task }: Ending,
  saved: SavedCollector,
  failures: number,
): Partial<SavedCollector> {
  const wait = minutesToWait(intervalOf(collector, saved), failures);
  return { last_run_at: task.created_at, next_run_at: minutesAfter(Date.now(), wait) };
}

function waitAskedBy(error: unknown): number {
  return error instanceof DownloadError ? error.waitMs : 0;
}

function summaryOf(errors: unknown[]): string {
  const messages = unique(errors.map(messageOf));
  const rest = messages.splice(NAMED_FAILURES);
  if (rest.length > 0) messages.push(`And ${countOf(rest.length, 'other failure')}.`);
  return messages.join(' ');
}
