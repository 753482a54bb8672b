import type { Queue } from '#shared/api/queue.ts';

/** The order on screen. It stays as it was while the portal's changes, so that no row moves. */
export interface HeldOrder {
  ids: number[];
  /** The name of each grouped alert's group. */
  groupOf: ReadonlyMap<number, string>;
  /** Those that came later, and wait at the end to be sorted in. */
  arrivals: number[];
}

type Order = Pick<Queue, 'ids' | 'groups'>;

export function holdOrder({ ids, groups }: Order): HeldOrder {
  const groupOf = new Map<number, string>();
  for (const { name, start, length } of groups) {
    for (const id of ids.slice(start, start + length)) groupOf.set(id, name);
  }
  return { ids, groupOf, arrivals: [] };
}

/**
 * Drops the alerts that have left, and puts new ones at the end. These join no group, where an
 * action that was meant for the others would take them unseen.
 */
export function followOrder(held: HeldOrder, latest: Order): HeldOrder {
  // The usual case while triaging. It spares a set of every id, which would cost a frame or two.
  if (held.arrivals.length === 0 && isSubsequence(latest.ids, held.ids)) {
    return { ...held, ids: latest.ids };
  }

  const unseen = new Set(latest.ids);
  const waiting = held.arrivals.filter((id) => unseen.has(id));
  const kept = held.ids.filter((id) => unseen.delete(id));
  if (kept.length === 0) return holdOrder(latest);
  if (unseen.size === 0) return { ...held, ids: kept, arrivals: waiting };

  const groupOf = new Map(held.groupOf);
  for (const id of unseen) groupOf.delete(id);
  return { ids: [...kept, ...unseen], groupOf, arrivals: [...waiting, ...unseen] };
}

function isSubsequence(part: number[], whole: number[]): boolean {
  let matched = 0;
  for (const id of whole) if (id === part[matched]) matched++;
  return matched === part.length;
}
