import { useEffect, useMemo, useRef, useState } from 'react';
import type { HeldOrder } from './held-order.ts';
import type { QueueAddress } from './queue-address.ts';
import { idsIn, indexOfAlert, rowsOf, stepFrom, type QueueRow } from './queue-rows.ts';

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
  { ids, groupOf }: HeldOrder,
  { issue, move }: QueueAddress,
  isCurrent: boolean,
): QueueCursor {
  const [expanded, setExpandedGroups] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => rowsOf({ ids, groupOf }, expanded), [ids, groupOf, expanded]);
  const id = issue === undefined ? ids[0] : idOf(issue);
  const index = useMemo(() => indexOfAlert(rows, id), [rows, id]);

  // The first alert is named in the address, or another could take its place under the cursor.
  useEffect(() => {
    if (issue !== undefined || id === undefined || !isCurrent) return;
    queueMicrotask(() => move({ cursor: id, replace: true }));
  }, [issue, id, isCurrent, move]);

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

function idOf(issue: string): number | undefined {
  return /^[1-9]\d{0,14}$/.test(issue) ? Number(issue) : undefined;
}
