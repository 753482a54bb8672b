import { isDeepStrictEqual } from 'node:util';
import { elapsed, median } from '../statistics.ts';
import type { BenchPortal, Request } from './bench-portal.ts';
import { addSignals, clearClusterCaches, forgetAnswers } from './between-rounds.ts';
import { OTHERS, SCREENS, SEARCHES } from './requests.ts';

/** The cluster's Java needs many requests before it is at its best. */
const WARM_UPS = { searches: 600, screens: 5 };
const ROUNDS = { compared: 9, others: 3 };

interface Target {
  ratio: number;
  ms: number;
}

export type Portals = [sqlite: BenchPortal, cluster: BenchPortal];

/** Both portals must give the same answer, or their times could not be compared. */
async function assertSameAnswers(portals: Portals, requests: Request[]) {
  for (const request of requests.filter(({ path }) => /signals|victims/.test(path))) {
    const pages = await Promise.all(portals.map((portal) => portal.get(request)));
    const [ours, theirs] = pages.map((page) => ({ ...page, data: page.data.map(({ id }) => id) }));
    if (!isDeepStrictEqual(ours, theirs))
      throw new Error(`The stores differ on ${JSON.stringify(request)}`);
  }
}

/** Each request's median time on each portal. The portals take turns. */
async function medians(
  portals: Portals,
  requests: Request[],
  rounds: number,
  before?: (portal: BenchPortal) => Promise<void>,
) {
  const times = portals.map(() => requests.map((): number[] => []));
  for (let round = 0; round < rounds; round++) {
    for (const [side, portal] of portals.entries()) {
      await before?.(portal);
      for (const [at, request] of requests.entries()) {
        times[side][at].push(await elapsed(() => portal.get(request)));
      }
    }
  }
  const [ours, theirs] = times.map((ofPortal) => ofPortal.map(median));
  return { ours, theirs };
}

function rowOf(work: string, { ours, theirs }: Record<string, number[]>, most: Target) {
  const [total, baseline] = [ours, theirs].map((times) => times.reduce((sum, each) => sum + each));
  const slowest = Math.max(...ours);
  return {
    work,
    measured: `${ours.length} requests in ${total.toFixed(1)} ms, the slowest ${slowest.toFixed(1)} ms`,
    baseline: `${baseline.toFixed(1)} ms, the slowest ${Math.max(...theirs).toFixed(1)} ms`,
    ratio: Number((total / baseline).toFixed(2)),
    target: `${most.ratio}, and ${most.ms} ms each`,
    met: total / baseline <= most.ratio && slowest < most.ms,
  };
}

const CONDITIONS = {
  'first asked': forgetAnswers,
  'after arrivals': addSignals,
  repeated: undefined,
};

/** One row for each group of requests, under each condition. */
async function compare(portals: Portals, groups: Record<string, Request[]>, most: Target) {
  const all = Object.values(groups).flat();
  const rows = [];
  for (const [condition, before] of Object.entries(CONDITIONS)) {
    const { ours, theirs } = await medians(portals, all, ROUNDS.compared, before);
    for (const [name, requests] of Object.entries(groups)) {
      const own = (times: number[]) => requests.map((request) => times[all.indexOf(request)]);
      rows.push(rowOf(`${name}, ${condition}`, { ours: own(ours), theirs: own(theirs) }, most));
    }
  }
  return rows;
}

export async function compareSearches(portals: Portals) {
  const all = Object.values(SEARCHES).flat();
  await assertSameAnswers(portals, all);
  for (const request of all) {
    const { total } = await portals[0].get(request);
    if (total === 0) throw new Error(`Nothing matches ${JSON.stringify(request)}`);
  }
  // An answer from its cache would leave the cluster's searching code cold.
  await medians(portals, all, WARM_UPS.searches, clearClusterCaches);
  await medians(portals, all, WARM_UPS.screens, forgetAnswers);
  return compare(portals, SEARCHES, { ratio: 1, ms: 50 });
}

export async function compareScreens(portals: Portals) {
  const all = Object.values(SCREENS).flat();
  await assertSameAnswers(portals, all);
  await medians(portals, all, WARM_UPS.screens, addSignals);
  return compare(portals, SCREENS, { ratio: 2, ms: 100 });
}

export async function compareOthers(portals: Portals) {
  const rows = [];
  for (const [work, request] of Object.entries(OTHERS)) {
    const { ours, theirs } = await medians(portals, [request], ROUNDS.others, forgetAnswers);
    rows.push({
      work,
      measured: `${ours[0].toFixed(0)} ms`,
      baseline: `${theirs[0].toFixed(0)} ms`,
    });
  }
  return rows;
}
