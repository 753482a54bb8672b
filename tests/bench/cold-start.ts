import path from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { PlainLaunch } from './plain-launch.ts';
import { FIRST_ROW, launchAtQueue, TICKET, withSeededFolder } from './seeded-desktop.ts';
import type { DesktopOptions } from './seeded-desktop.ts';
import { median } from './statistics.ts';

const ROUNDS = 7;
const TARGET = 1.5;

interface Contender {
  launch: () => PlainLaunch;
  address: string;
  /** What must be painted before the key is pressed. */
  content: string;
  /** What the key changes. */
  answer: string;
}

/** From starting the process until the content is painted, and then until a key's answer is. */
async function timeStart({ launch, address, content, answer }: Contender) {
  const start = performance.now();
  const app = launch();
  try {
    const page = await app.pageAt(address);
    const [, before] = await Promise.all([page.painted(content), page.painted(answer)]);
    const painted = performance.now() - start;
    await Promise.all([page.painted(answer, before), page.press('j')]);
    return { painted, usable: performance.now() - start };
  } finally {
    await app.close();
  }
}

async function buildBareApp(electron: string, folder: string): Promise<Contender> {
  const outDir = path.join(folder, 'app');
  await build({
    root: path.join(import.meta.dirname, 'bare-app'),
    base: './',
    configFile: false,
    logLevel: 'error',
    plugins: [react()],
    build: { outDir },
  });
  const args = [`--user-data-dir=${path.join(folder, 'chromium')}`];
  const launch = () => new PlainLaunch(electron, outDir, args);
  return { launch, address: 'index.html', content: 'button', answer: 'h1' };
}

type Times = Awaited<ReturnType<typeof timeStart>>;

function summary(rounds: { bare: Times; ours: Times }[], moment: keyof Times) {
  const ratios = rounds.map(({ bare, ours }) => ours[moment] / bare[moment]);
  return {
    'bare window (ms)': Math.round(median(rounds.map(({ bare }) => bare[moment]))),
    'queue (ms)': Math.round(median(rounds.map(({ ours }) => ours[moment]))),
    ratio: Number(median(ratios).toFixed(2)),
  };
}

/** Each round starts every process anew. The first fills both apps' caches, and is shown apart. */
export function coldStart(options: DesktopOptions = {}) {
  return withSeededFolder(options, async (seeded) => {
    const bare = await buildBareApp(seeded.electron, path.join(seeded.dataFolder, 'bare'));
    const launch = () => launchAtQueue(seeded);
    const ours = { launch, address: 'app://', content: FIRST_ROW, answer: TICKET };
    const rounds = [];
    for (let round = 0; round <= ROUNDS; round++) {
      rounds.push({ bare: await timeStart(bare), ours: await timeStart(ours) });
    }
    const first = rounds.splice(0, 1);
    const usable = summary(rounds, 'usable');
    return [
      { until: 'Painted', ...summary(rounds, 'painted') },
      { until: 'A key is answered', ...usable, target: TARGET, met: usable.ratio <= TARGET },
      { until: 'The same, at the first start', ...summary(first, 'usable') },
    ];
  });
}
