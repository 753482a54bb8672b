import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { elapsed, percentile } from '../statistics.ts';
import type { BenchPortal } from './bench-portal.ts';

const PAUSE_MS = 150;
const PAGE_LENGTH = 50;
const IDLE_ROUNDS = { warmUp: 10, timed: 100 };

function workOn(portal: BenchPortal): Record<string, (round: number) => Promise<unknown>> {
  const page = (round: number) => {
    const first = portal.firstAlertId + (round % 100) * PAGE_LENGTH;
    return Array.from({ length: PAGE_LENGTH }, (_, at) => first + at).join(' OR ');
  };
  return {
    'Queue filter': () => portal.get({ path: 'queue', query: { filter: 'priority:critical' } }),
    'Queue sort': () => portal.get({ path: 'queue', query: { sort: 'published_at' } }),
    'Queue page': (round) =>
      portal.get({
        path: 'issue/incidents',
        query: { filter: `id:(${page(round)})`, length: PAGE_LENGTH },
      }),
    'Status change': (round) =>
      portal.call('PATCH', `issue/incidents/${portal.firstAlertId}`, {
        status: round % 2 === 0 ? 'acknowledged' : 'new',
      }),
  };
}

/** Works the queue for as long as `goesOn` says, and answers each kind of work's 95th percentile. */
export async function probeTriage(portal: BenchPortal, goesOn: (round: number) => boolean) {
  const kinds = Object.entries(workOn(portal)).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; goesOn(round); round++) {
    for (const { work, times } of kinds) {
      times.push(await elapsed(() => work(round)));
      await sleep(PAUSE_MS);
    }
  }
  return Object.fromEntries(kinds.map(({ name, times }) => [name, percentile(times, 0.95)]));
}

/** A cold portal, or a disk that is still writing the benchmark's files, would be a slow baseline. */
export async function probeIdle(portal: BenchPortal) {
  execFileSync('sync');
  await probeTriage(portal, (round) => round < IDLE_ROUNDS.warmUp);
  return probeTriage(portal, (round) => round < IDLE_ROUNDS.timed);
}
