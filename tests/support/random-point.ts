import { hash } from 'node:crypto';

const SEED = process.env.WATCHFLOOR_TEST_SEED ?? '1';

/** A seeded number in a range, both ends included. Each name gives its own. */
export function randomPoint(name: string, least: number, most: number) {
  return least + (hash('sha256', `${SEED} ${name}`, 'buffer').readUInt32BE() % (most - least + 1));
}
