// What happens to a portal before a round of requests is timed.
import type { BenchPortal } from './bench-portal.ts';
import { SeededSignals } from './seeded-signals.ts';

const ARRIVING = 20;

/** Each portal has a source of its own, so that both are given the same signals. */
const sources = new WeakMap<BenchPortal, { signals: SeededSignals; written: number }>();

function nextLines(portal: BenchPortal, length: number) {
  const source = sources.get(portal) ?? { signals: new SeededSignals(), written: 0 };
  sources.set(portal, source);
  return Array.from({ length }, () => {
    const number = source.written++;
    return { ...source.signals.line(number), id: `late ${number}` };
  });
}

function write(portal: BenchPortal, lines: object[]) {
  return portal.import(new Blob([lines.map((line) => JSON.stringify(line)).join('\n')]));
}

/** The first read after a write refreshes a cluster, and reads SQLite's changed blocks. */
function readOnce(portal: BenchPortal) {
  return portal.get({ path: 'signals', query: { length: 1 } });
}

export async function clearClusterCaches({ clusterUrl }: BenchPortal) {
  if (!clusterUrl) return;
  const reply = await fetch(`${clusterUrl}/_cache/clear?query=true&request=true`, {
    method: 'POST',
  });
  if (!reply.ok) throw new Error(`The caches were not cleared: ${await reply.text()}`);
  await reply.text();
}

/** An open screen asks again when signals arrive. Both stores keep some of what they knew. */
export async function addSignals(portal: BenchPortal) {
  await write(portal, nextLines(portal, ARRIVING));
  await readOnce(portal);
}

/** SQLite forgets its answers when a stored signal changes, and the cluster when it is told to. */
export async function forgetAnswers(portal: BenchPortal) {
  const [{ id: title }] = nextLines(portal, 1);
  await write(portal, [{ id: 'corrected', collector: 'forum', title, timestamp: '2026-01-01' }]);
  await clearClusterCaches(portal);
  await readOnce(portal);
}
