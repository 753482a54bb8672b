import type { HeldOrder } from './held-order.ts';

export interface Group {
  name: string;
  ids: number[];
  isExpanded: boolean;
}

/** An alert's id, or a group. An expanded group's alerts follow it as rows of their own. */
export type QueueRow = number | Group;

export function rowsOf(
  { ids, groupOf }: Pick<HeldOrder, 'ids' | 'groupOf'>,
  expanded: ReadonlySet<string>,
): QueueRow[] {
  if (groupOf.size === 0) return ids;
  const together = Map.groupBy(ids, (id) => groupOf.get(id) ?? id);
  return [...together].flatMap(([name, members]): QueueRow[] => {
    if (typeof name === 'number' || members.length === 1) return members;
    const group = { name, ids: members, isExpanded: expanded.has(name) };
    return group.isExpanded ? [group, ...members] : [group];
  });
}

export function isGroup(row: QueueRow | undefined): row is Group {
  return typeof row === 'object';
}

export function idsIn(row: QueueRow | undefined): number[] {
  if (row === undefined) return [];
  return isGroup(row) ? row.ids : [row];
}

export function idsInExpandedGroups(rows: QueueRow[]): Set<number> {
  return new Set(rows.filter((row) => !isStop(row)).flatMap(idsIn));
}

/** The cursor passes over the heading of an expanded group. */
function isStop(row: QueueRow): boolean {
  return !isGroup(row) || !row.isExpanded;
}

/** The row that stands for an alert, or -1. */
export function indexOfAlert(rows: QueueRow[], id: number | undefined): number {
  if (id === undefined) return -1;
  return rows.findIndex((row) => (isGroup(row) ? isStop(row) && row.ids.includes(id) : row === id));
}

/** The row that the cursor reaches from `index` in so many steps, up or down. */
export function stepFrom(rows: QueueRow[], index: number, steps: number): number {
  const target = Math.max(0, Math.min(index + steps, rows.length - 1));
  const row = rows[target];
  if (row === undefined || isStop(row)) return target;
  return steps < 0 && target > 0 ? target - 1 : target + 1;
}

/** Every alert in the rows from one to the other, whichever comes first. */
export function idsBetween(rows: QueueRow[], one: number, other: number): number[] {
  const range = rows.slice(Math.min(one, other), Math.max(one, other) + 1);
  return range.filter(isStop).flatMap(idsIn);
}

/**
 * Where the cursor goes once some alerts are done: to the next one, or else, if `mayGoBack`, to the
 * one before. It stays if its own alert is not among them, or is not in the list.
 */
export function alertAfter(
  ids: number[],
  cursor: number,
  done: ReadonlySet<number>,
  mayGoBack: boolean,
): number | undefined {
  const index = ids.indexOf(cursor);
  if (index < 0 || !done.has(cursor)) return undefined;
  const below = ids.find((id, at) => at > index && !done.has(id));
  return below ?? (mayGoBack ? ids.findLast((id) => !done.has(id)) : undefined);
}
