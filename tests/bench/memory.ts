import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { windowRoute } from '#shared/window-content.ts';
import type { PlainLaunch, PlainPage } from './plain-launch.ts';
import { launchAtQueue, TICKET, withSeededFolder, type DesktopOptions } from './seeded-desktop.ts';

const WORK = { alerts: 1000, windows: 100 };
const WARM_UP = { alerts: 50, windows: 5 };
const TARGET_PERCENT = 20;
/** An alert is open for long enough to fetch its sightings and related tickets. */
const VIEWING_MS = 200;
/** By then the spare window is back, and V8 has had idle time. Nothing forces a collection. */
const REST_MS = 60_000;

function processesUnder(pid: string): string[] {
  const childrenOf = (thread: string) => readIfAlive(`/proc/${pid}/task/${thread}/children`);
  const children = readdirSync(`/proc/${pid}/task`).map(childrenOf).join(' ').match(/\d+/g) ?? [];
  return [pid, ...children.flatMap(processesUnder)];
}

function readIfAlive(file: string) {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** A process's share of what is not a file's: the program's own pages would hide any growth. */
function megabytesOf(pid: string) {
  const sizes = readIfAlive(`/proc/${pid}/smaps_rollup`).matchAll(
    /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s+(\d+)/gm,
  );
  return [...sizes].reduce((sum, [, kilobytes]) => sum + Number(kilobytes) / 1024, 0);
}

async function measureAtRest(app: PlainLaunch) {
  await sleep(REST_MS);
  const { processInfo } = await app.send('SystemInfo.getProcessInfo');
  const kinds = new Map<string, string>();
  for (const { id, type } of processInfo) kinds.set(String(id), type);
  const sizes = new Map<string, number>();
  for (const pid of processesUnder(String(app.process.pid))) {
    for (const kind of ['All', kinds.get(pid) ?? 'Other']) {
      sizes.set(kind, (sizes.get(kind) ?? 0) + megabytesOf(pid));
    }
  }
  return sizes;
}

async function openAndClose(app: PlainLaunch, queue: PlainPage) {
  const id = Number(await queue.evaluate(`location.pathname.split('/').at(-1)`));
  await queue.press('o');
  const side = await app.pageAt(windowRoute({ kind: 'alert', id }));
  await side.painted(TICKET);
  await side.evaluate('void setTimeout(() => window.close())');
}

/** Goes down the queue, and pops out an alert at even steps. */
async function work(app: PlainLaunch, queue: PlainPage, { alerts, windows }: typeof WORK) {
  let shown = await queue.painted(TICKET);
  for (let viewed = 1; viewed <= alerts; viewed++) {
    [shown] = await Promise.all([queue.painted(TICKET, shown), queue.press('j')]);
    await sleep(VIEWING_MS);
    if (viewed % (alerts / windows) === 0) await openAndClose(app, queue);
  }
}

export function memory(options: DesktopOptions = {}) {
  if (process.platform !== 'linux') throw new Error('This part reads /proc, so it needs Linux.');
  const share = options.isTenth ? 0.1 : 1;
  return withSeededFolder(options, async (seeded) => {
    const app = launchAtQueue(seeded);
    try {
      const queue = await app.pageAt('app://');
      await work(app, queue, WARM_UP);
      const before = await measureAtRest(app);
      await work(app, queue, { alerts: WORK.alerts * share, windows: WORK.windows * share });
      const after = await measureAtRest(app);
      return [...before].map(([kind, size]) => summary(kind, size, after.get(kind) ?? 0));
    } finally {
      await app.close();
    }
  });
}

function summary(processes: string, before: number, after: number) {
  const growth = (after / before - 1) * 100;
  return {
    processes,
    'before (MB)': Math.round(before),
    'after (MB)': Math.round(after),
    'growth (%)': Math.round(growth),
    ...(processes === 'All' && { target: TARGET_PERCENT, met: growth <= TARGET_PERCENT }),
  };
}
