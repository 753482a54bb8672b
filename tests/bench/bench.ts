// `npm run bench` runs every part, and `npm run bench -- NAME...` the ones named.
import { cpus } from 'node:os';
import { brands } from './brands.ts';
import { imports } from './imports.ts';
import { lookAlikeScan } from './look-alike-scan.ts';
import { popOut } from './pop-out.ts';
import { queue } from './queue.ts';

/** A part answers the rows of its table, and each that has a target says whether it was met. */
const PARTS: Record<string, () => Promise<{ met?: boolean }[]>> = {
  imports,
  brands,
  'look-alike-scan': lookAlikeScan,
  queue,
  'pop-out': popOut,
};

const known = Object.keys(PARTS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`"${unknown}" is not one of: ${known.join(', ')}`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(name);
  const results = await PARTS[name]();
  console.table(results);
  if (results.some(({ met }) => met === false)) process.exitCode = 1;
}
