import { useMemo, useRef } from 'react';
import { showWarning } from '#renderer/ui/toasts.ts';
import { LIMITS } from '#shared/limits.ts';
import { countOf, unique } from '#shared/words.ts';
import type { QueueAddress } from './queue-address.ts';
import { idsBetween, idsIn, indexOfAlert } from './queue-rows.ts';
import type { QueueCursor } from './use-queue-cursor.ts';

export const BULK_LIMIT = `One change holds at most ${countOf(LIMITS.bulkItems, 'alert')}`;

export interface QueueSelection {
  /** The ticked alerts that are in the list, in its order. The counter and every action use it. */
  ids: ReadonlySet<number>;
  /** Ticks these, or unticks them if all are ticked. */
  toggle: (ids: number[]) => void;
  /** Moves the cursor to a row, and ticks all from where the range began. */
  extendTo: (index: number) => void;
  selectAll: () => void;
  clear: () => void;
}

interface Range {
  anchor: number | undefined;
  end: number | undefined;
  /** What was ticked before it began, and stays so when the range shrinks. */
  base: number[];
}

export function useQueueSelection(
  listed: number[],
  { rows, id: cursorId }: QueueCursor,
  { ticked, move }: QueueAddress,
): QueueSelection {
  const ids = useMemo(
    () => new Set(ticked.size > 0 ? listed.filter((id) => ticked.has(id)) : []),
    [listed, ticked],
  );
  const range = useRef<Range>(undefined);

  const select = (wanted: number[], cursor?: number): void => {
    range.current = undefined;
    if (wanted.length > LIMITS.bulkItems) {
      showWarning(`${BULK_LIMIT}, so the rest are not selected.`);
    }
    move({ cursor, ticked: wanted.slice(0, LIMITS.bulkItems) });
  };

  const toggle = (some: number[]): void => {
    const areTicked = some.every((id) => ids.has(id));
    const toggled = new Set(some);
    const others = [...ids].filter((id) => !toggled.has(id));
    select(areTicked ? others : [...others, ...some]);
  };

  const extendTo = (index: number): void => {
    const earlier = ids.size > 0 && range.current?.end === cursorId ? range.current : undefined;
    const { anchor, base } = earlier ?? { anchor: cursorId, base: [...ids] };
    const start = indexOfAlert(rows, anchor);
    const [end] = idsIn(rows[index]);
    select(unique([...base, ...idsBetween(rows, start < 0 ? index : start, index)]), end);
    range.current = { anchor, end, base };
  };

  return { ids, toggle, extendTo, selectAll: () => select(listed), clear: () => select([]) };
}
