// `npm run bench` runs every part, and `npm run bench -- NAME...` the ones named.
// `--tenth` makes the workspaces a tenth of their size.
import { cpus } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { hasRealData, realDataFolder } from '../support/real-data.ts';
import { brands } from './brands.ts';
import { coldStart } from './cold-start.ts';
import { imports } from './imports.ts';
import { memory } from './memory.ts';
import { popOut } from './pop-out.ts';
import { queue } from './queue.ts';
import type { DesktopOptions } from './seeded-desktop.ts';
import { KEY, type BenchPortal } from './signals/bench-portal.ts';
import { signals } from './signals/signals.ts';
import { team } from './team.ts';

const { values, positionals: asked } = parseArgs({
  options: { tenth: { type: 'boolean' } },
  allowPositionals: true,
});
const options: DesktopOptions = { isTenth: values.tenth };
let large: BenchPortal | undefined;

/** The desktop's parts open the workspace that `signals` built, or else one with only alerts. */
function keep(portal: BenchPortal) {
  large = portal;
  options.workspace = { folder: path.dirname(portal.served.databaseFile), key: KEY };
}

/** A part answers the rows of its table, and each that has a target says whether it was met. */
const PARTS: Record<string, () => Promise<{ met?: boolean }[]>> = {
  imports,
  brands,
  signals: () => signals(values.tenth ? 0.1 : 1, keep),
  'cold-start': () => coldStart(options),
  'pop-out': () => popOut(options),
  queue: () => queue(options),
  memory: () => memory(options),
  team: () => team({ isTenth: values.tenth }),
};

function stop(message: string) {
  console.error(message);
  process.exit(1);
}

const known = Object.keys(PARTS);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) stop(`"${unknown}" is not one of: ${known.join(', ')}`);
if (!hasRealData) stop(`The benchmark needs the real data in ${realDataFolder}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
try {
  for (const name of asked.length > 0 ? asked : known) {
    console.log(name);
    const results = await PARTS[name]();
    console.table(results);
    if (results.some(({ met }) => met === false)) process.exitCode = 1;
  }
} finally {
  await large?.served.close();
}
