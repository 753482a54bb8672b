import { bodyOf } from '#shared/api-error.ts';
import { collectorListSchema, collectorSchema } from '#shared/api/collectors.ts';
import type { CollectorStatus } from '#shared/api/collectors.ts';
import { describeCounts, totalCounts, type ImportCounts, type Task } from '#shared/api/tasks.ts';
import { countOf } from '#shared/words.ts';
import { follow, taskIn } from './follow-task.ts';
import {
  collectorRefusal,
  withLocalPortal,
  type CommonOptions,
  type Send,
} from './local-portal.ts';
import { printError, printJson, printLine } from './output.ts';

const NONE_IS_ON =
  'No collector is on. Turn on the public ones with "watchfloor api POST /v0/collectors/public".';

interface Outcome extends ImportCounts {
  name: string;
  status: Task['status'];
  alerts_raised: number;
  note: string | null;
  error: string | null;
}

export async function collectCommand(
  name: string | undefined,
  options: CommonOptions,
): Promise<number> {
  const refusal = collectorRefusal();
  if (refusal) throw new Error(refusal);
  const outcomes = await withLocalPortal(options, async (send) => {
    const ended: Outcome[] = [];
    for (const collector of await chosen(send, name)) {
      const outcome = await runOnce(send, collector);
      ended.push(outcome);
      if (!options.json) printOutcome(collector.title, outcome);
      if (outcome.error) printError(`${collector.title}: ${outcome.error}`);
      if (outcome.status === 'cancelled') break;
    }
    return ended;
  });
  if (options.json) printJson({ ...totalCounts(outcomes), collectors: outcomes });
  return outcomes.some(({ error }) => error) ? 1 : 0;
}

async function chosen(send: Send, name: string | undefined): Promise<CollectorStatus[]> {
  if (name) return [await statusOf(send, name)];
  const { data } = collectorListSchema.parse(await bodyOf(await send('/v0/collectors')));
  const enabled = data.filter((collector) => collector.enabled);
  if (enabled.length === 0) throw new Error(NONE_IS_ON);
  return enabled;
}

async function statusOf(send: Send, name: string): Promise<CollectorStatus> {
  const response = await send(`/v0/collectors/${encodeURIComponent(name)}`);
  return collectorSchema.parse(await bodyOf(response));
}

/** A run that the app or a portal has in hand is waited for, and not repeated. */
async function runOnce(send: Send, { name }: CollectorStatus): Promise<Outcome> {
  const response = await send(`/v0/collectors/${name}/run`, { method: 'POST' });
  const inHand = response.ok ? null : (await statusOf(send, name)).task;
  const { status, result, error } = await follow(send, inHand ?? (await taskIn(response)));
  const { last_note: note, last_counts: counts } = await statusOf(send, name);
  return {
    name,
    status,
    // A task lists only its first files.
    ...((status === 'done' && counts) || totalCounts(result.files)),
    alerts_raised: result.alerts_raised,
    note,
    error: status === 'cancelled' ? 'It was cancelled. What it had stored is kept.' : error,
  };
}

function printOutcome(title: string, outcome: Outcome): void {
  const { added, updated, unchanged, skipped, alerts_raised: raised, note, error } = outcome;
  const hasRecords = added + updated + unchanged + skipped > 0;
  if (hasRecords) printLine(`${title}: ${describeCounts(outcome)}`);
  else if (!error) printLine(`${title}: nothing new`);
  if (note) printLine(note, '  ');
  if (raised > 0) printLine(`${countOf(raised, 'new alert')} raised`, '  ');
}
