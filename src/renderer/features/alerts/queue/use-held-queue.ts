import { useQueries } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { batchedAlertQuery } from '#renderer/api/alert-batches.ts';
import type { QueueReply } from '#renderer/api/queue.ts';
import { queueStateOf, statesIn } from '#shared/queue-views.ts';
import { unique } from '#shared/words.ts';
import { followOrder, holdOrder, type HeldOrder } from './held-order.ts';

/** More than a screen holds. The rest of a larger change leave when the portal answers. */
const MOST_WATCHED = 30;

export interface HeldQueue extends HeldOrder {
  /** It changes when other filters make this another list. */
  listKey: string;
  /** Takes the portal's order, with the arrivals in their places. */
  sortIn: () => void;
  /** These are about to leave, so each is hidden as soon as its own copy says so. */
  watch: (ids: number[]) => void;
  /** The analyst asked for these, so they take their proper places when they come. */
  expect: (ids: number[]) => void;
}

/** `createdId` is an alert that the analyst has just raised, and so expects. */
export function useHeldQueue(queue: QueueReply, createdId: number | undefined): HeldQueue {
  const [held, setHeld] = useState(() => ({ queue, order: holdOrder(queue) }));
  const [watched, setWatched] = useState<number[]>([]);
  const [expected, setExpected] = useState<ReadonlySet<number>>(new Set());
  const sortIn = (): void => setHeld({ queue, order: holdOrder(queue) });

  const listKey = JSON.stringify(held.queue.request);
  if (JSON.stringify(queue.request) !== listKey) {
    sortIn();
  } else if (queue.ids !== held.queue.ids) {
    setHeld({ queue, order: followOrder(held.order, queue) });
    setWatched(watched.filter((id) => queue.ids.includes(id)));
  } else if (held.order.arrivals.some((id) => expected.has(id) || id === createdId)) {
    setExpected(new Set());
    sortIn();
  }

  const states = statesIn(queue.request.view);
  const gone = useQueries({
    queries: watched.map(batchedAlertQuery),
    combine: (results) =>
      results.flatMap(({ data }) => (data && !states.includes(queueStateOf(data)) ? data.id : [])),
  });
  const order = useMemo(() => without(held.order, gone), [held.order, gone]);

  return {
    ...order,
    listKey,
    sortIn,
    watch: (ids) => setWatched((before) => unique([...ids, ...before]).slice(0, MOST_WATCHED)),
    expect: (ids) => setExpected(new Set(ids)),
  };
}

function without(order: HeldOrder, gone: number[]): HeldOrder {
  if (gone.length === 0) return order;
  // A few splices of a copy take a fraction of the time of testing each of 100,000 ids.
  const ids = order.ids.slice();
  for (const id of gone) {
    const index = ids.indexOf(id);
    if (index >= 0) ids.splice(index, 1);
  }
  return { ...order, ids, arrivals: order.arrivals.filter((id) => !gone.includes(id)) };
}
