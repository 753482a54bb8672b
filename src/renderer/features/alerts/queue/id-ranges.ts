import { LIMITS } from '#shared/limits.ts';

/** `4-6_9` for 4, 5, 6 and 9, so that a large selection stays short in an address. */
export function writeRanges(ids: Iterable<number>): string {
  const ranges: [first: number, last: number][] = [];
  for (const id of [...new Set(ids)].toSorted((first, second) => first - second)) {
    const range = ranges.at(-1);
    if (range?.[1] === id - 1) range[1] = id;
    else ranges.push([id, id]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join('_');
}

/** Skips what is not a range, and stops at the most that one change can hold. */
export function readRanges(text: string): Set<number> {
  const ids = new Set<number>();
  for (const range of text.split('_')) {
    const [, first, last = first] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(range) ?? [];
    for (let id = Number(first); id <= Number(last) && ids.size < LIMITS.bulkItems; id++) {
      ids.add(id);
    }
  }
  return ids;
}
