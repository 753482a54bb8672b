import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startOpenSearch } from '../../../build/setup/opensearch.js';
import { elapsed } from '../statistics.ts';
import { BenchPortal } from './bench-portal.ts';
import { compareOthers, compareScreens, compareSearches, type Portals } from './compare-stores.ts';
import { writeSeededSignals } from './seeded-signals.ts';
import { probeIdle, probeTriage } from './triage-probe.ts';

const SIGNALS = 1_000_000;
const ALERTS = 100_000;
/** By then the worker thread has ended, and V8 has had idle time. */
const REST_MS = 60_000;

/** An analyst works the queue throughout, whichever store it is. */
async function timeImport(portal: BenchPortal, file: string, count: number) {
  let isImporting = true;
  const probing = probeTriage(portal, () => isImporting);
  const ms = await elapsed(async () => {
    const { files } = await portal.import(file).finally(() => (isImporting = false));
    if (files[0].added !== count) throw new Error(`Not all were added: ${JSON.stringify(files)}`);
  });
  console.error(`Imported ${count} signals in ${Math.round(ms)} ms`);
  return { seconds: ms / 1000, triage: await probing };
}

function ratioRow(work: string, measured: number, baseline: number, target: number) {
  const ratio = Number((measured / baseline).toFixed(2));
  return {
    work,
    measured: `${measured.toFixed(1)} s`,
    baseline: `${baseline.toFixed(1)} s`,
    ratio,
    target,
    met: ratio <= target,
  };
}

function triageRows(busy: Record<string, number>, idle: Record<string, number>) {
  return Object.entries(busy).map(([work, ms]) => ({
    work: `${work} while importing, p95`,
    measured: `${ms.toFixed(0)} ms`,
    baseline: `${idle[work].toFixed(0)} ms`,
    ratio: Number((ms / idle[work]).toFixed(2)),
    target: '3, or 50 ms',
    met: ms <= 3 * idle[work] || ms < 50,
  }));
}

function memoryRow(work: string, megabytes: number, most: number) {
  return { work, measured: `${megabytes} MB`, target: `${most} MB`, met: megabytes < most };
}

/** Every rule starts again from the first signal. */
async function timeProfileChange(portal: BenchPortal) {
  const ms = await elapsed(async () => {
    await portal.call('PUT', 'profile', { names: ['Larkfield Health', 'Larkfield Trust'] });
    await portal.untilIdle();
  });
  return { work: 'Detection after a profile change', measured: `${(ms / 1000).toFixed(1)} s` };
}

/** One merged segment is the fastest that a cluster can be. SQLite's import has merged its own. */
async function mergeSegments(url: string) {
  await fetch(`${url}/_refresh`, { method: 'POST' });
  const merging = await fetch(`${url}/_forcemerge?max_num_segments=1&wait_for_completion=false`, {
    method: 'POST',
  });
  const { task } = JSON.parse(await merging.text());
  while (!JSON.parse(await (await fetch(`${url}/_tasks/${task}`)).text()).completed)
    await sleep(1000);
  await fetch(`${url}/_refresh`, { method: 'POST' });
}

/**
 * Builds the large workspace, and measures it beside the same one with its signals in OpenSearch.
 * `keep` is given that workspace once it is at rest, for the parts that open it in the desktop.
 */
export async function signals(scale: number, keep: (portal: BenchPortal) => void) {
  const count = SIGNALS * scale;
  await using owned = new AsyncDisposableStack();
  const opened = (portal: BenchPortal) => owned.adopt(portal, () => portal.served.close());
  const folder = owned.adopt(mkdtempSync(path.join(tmpdir(), 'watchfloor-')), (made) =>
    rmSync(made, { recursive: true }),
  );
  const [file, tenthFile] = [path.join(folder, 'all.jsonl'), path.join(folder, 'tenth.jsonl')];
  await writeSeededSignals(file, count);
  await writeSeededSignals(tenthFile, count / 10);
  const base = opened(await BenchPortal.base(ALERTS * scale));

  const small = opened(await base.startCopy());
  const idle = await probeIdle(small);
  const tenth = await timeImport(small, tenthFile, count / 10);
  await small.served.stop();

  const sqlite = await base.startCopy();
  keep(sqlite);
  owned.defer(async () => {
    await sqlite.served.stop();
  });
  const ours = await timeImport(sqlite, file, count);
  const { peak } = sqlite.memory();

  const cluster = owned.adopt(await startOpenSearch('2g'), ({ stop }) => stop());
  const peer = opened(await base.startCopy(cluster.url));
  const theirs = await timeImport(peer, file, count);
  await mergeSegments(cluster.url);

  const portals: Portals = [sqlite, peer];
  const reads = [...(await compareSearches(portals)), ...(await compareScreens(portals))];
  await sleep(REST_MS);
  const atRest = sqlite.memory().now;
  const others = [...(await compareOthers(portals)), await timeProfileChange(sqlite)];
  return [
    ...reads,
    ratioRow('Import, against OpenSearch', ours.seconds, theirs.seconds, 2),
    ratioRow('Import, against a tenth of it', ours.seconds, tenth.seconds, 12),
    memoryRow('Memory while importing', peak, 1000),
    memoryRow('Memory at rest, after those reads', atRest, 400),
    ...triageRows(ours.triage, idle),
    ...others,
  ];
}
