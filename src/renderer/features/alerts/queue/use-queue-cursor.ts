import { useEffect, useMemo, useRef, useState } from 'react';
import type { QueueAddress } from './queue-address.ts';
import { idsIn, indexOfAlert, rowsOf, stepFrom, type QueueRow } from './queue-rows.ts';
import type { HeldQueue } from './use-held-queue.ts';

export interface QueueCursor {
  rows: QueueRow[];
  /** The open alert. It need not be in the list. */
  id: number | undefined;
  /** Its row, or -1. */
  index: number;
  indexAfter: (steps: number) => number;
  step: (steps: number) => void;
  setExpanded: (group: string, isExpanded: boolean) => void;
}

export function useQueueCursor(
  { ids, groupOf, listKey }: HeldQueue,
  { issue, move }: QueueAddress,
): QueueCursor {
  const [expanded, setExpandedGroups] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => rowsOf({ ids, groupOf }, expanded), [ids, groupOf, expanded]);
  const firstId = useFirstSeen(issue === undefined ? listKey : undefined, ids[0]);
  const id = issue === undefined ? firstId : idOf(issue);
  const index = useMemo(() => indexOfAlert(rows, id), [rows, id]);

  const lastIndex = useRef(0);
  useEffect(() => {
    if (index >= 0) lastIndex.current = index;
  }, [index]);

  const indexAfter = (steps: number): number => {
    if (index >= 0) return stepFrom(rows, index, steps);
    // The open alert has left the list, so the next one is already in its place.
    return stepFrom(rows, steps > 0 ? lastIndex.current - 1 : lastIndex.current, steps);
  };

  return {
    rows,
    id,
    index,
    indexAfter,
    step: (steps) => move({ cursor: idsIn(rows[indexAfter(steps)])[0] }),
    setExpanded: (group, isExpanded) => {
      const others = [...expanded].filter((name) => name !== group);
      setExpandedGroups(new Set(isExpanded ? [...others, group] : others));
    },
  };
}

/**
 * An address that names no alert opens the list's first, and no other may then take its place under
 * the cursor. A redirect would do that too, but would cancel a click on a page that is still loading.
 */
function useFirstSeen(listKey: string | undefined, topId: number | undefined): number | undefined {
  const [seen, setSeen] = useState({ listKey, id: topId });
  if (seen.listKey === listKey && (seen.id !== undefined || topId === undefined)) return seen.id;
  setSeen({ listKey, id: topId });
  return topId;
}

function idOf(issue: string): number | undefined {
  return /^[1-9]\d{0,14}$/.test(issue) ? Number(issue) : undefined;
}
