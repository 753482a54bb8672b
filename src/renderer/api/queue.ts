import {
  keepPreviousData,
  queryOptions,
  replaceEqualDeep,
  type UseQueryOptions,
} from '@tanstack/react-query';
import { z } from 'zod';
import { queueSchema, savedViewSchema, savedViewsSchema, shiftSchema } from '#shared/api/queue.ts';
import type { NewSavedView, Queue, QueueQuery, Shift } from '#shared/api/queue.ts';
import { alertSchema, type Alert, type NewAlert } from '#shared/api/tickets.ts';
import { alertQuery, ALERTS } from './alerts.ts';
import { callApi } from './client.ts';
import { queryClient } from './query-client.ts';

/** A timer stands still while the computer sleeps, so a long wait is made of short ones. */
const WAKE_CHECK_MS = { soonest: 500, latest: 60_000 };
const VIEWS = 'queue/views';
const SHIFT = 'queue/shift';

/** zod would take several frames over 100,000 ids, one at a time. */
const QUEUE_REPLY = queueSchema.extend({
  ids: z.custom<number[]>((ids) => Array.isArray(ids) && ids.every(Number.isInteger)),
});

/** A queue, with the request that it answers. */
export interface QueueReply extends Queue {
  request: QueueQuery;
}

export function queueQuery(request: QueueQuery): UseQueryOptions<QueueReply> {
  const parameters = { ...request, grouped: String(request.grouped) };
  return queryOptions<QueueReply>({
    queryKey: ['queue', request],
    queryFn: async ({ signal }) => ({
      ...(await callApi('queue', QUEUE_REPLY, { parameters, signal })),
      request,
    }),
    placeholderData: keepPreviousData,
    structuralSharing: withUnchangedParts,
    // The list holds the order that it first sees, so a view that is reopened must start fresh.
    gcTime: 0,
    // The end of a snooze is not a write, so the change log does not tell of it.
    refetchInterval: ({ state }) => untilWaking(state.data?.wakes_at),
    refetchIntervalInBackground: true,
  });
}

/** React Query's own comparison copies 100,000 ids one by one, and holds up a key for a frame. */
function withUnchangedParts(earlier: unknown, latest: unknown): unknown {
  if (!hasIds(earlier) || !hasIds(latest)) return latest;
  const isSameOrder =
    earlier.ids.length === latest.ids.length &&
    earlier.ids.every((id, at) => id === latest.ids[at]);
  const rest = replaceEqualDeep(earlier, { ...latest, ids: earlier.ids });
  return isSameOrder ? rest : { ...rest, ids: latest.ids };
}

function hasIds(reply: unknown): reply is Pick<Queue, 'ids'> {
  return typeof reply === 'object' && reply !== null && 'ids' in reply;
}

function untilWaking(wakesAt: string | null | undefined): number | false {
  if (!wakesAt) return false;
  const { soonest, latest } = WAKE_CHECK_MS;
  return Math.min(Math.max(Date.parse(wakesAt) - Date.now(), soonest), latest);
}

export async function createAlert(body: NewAlert): Promise<Alert> {
  const alert = await callApi(`${ALERTS.path}/`, alertSchema, { method: 'POST', body });
  queryClient.setQueryData(alertQuery(alert.id).queryKey, alert);
  return alert;
}

export const savedViewsQuery = queryOptions({
  queryKey: [VIEWS],
  queryFn: async ({ signal }) => (await callApi(VIEWS, savedViewsSchema, { signal })).data,
  // They are one user's own, so the change log does not tell of them.
  staleTime: 0,
});

export async function saveView(body: NewSavedView): Promise<void> {
  await callApi(VIEWS, savedViewSchema, { method: 'POST', body });
  await queryClient.invalidateQueries(savedViewsQuery);
}

export async function deleteView(id: number): Promise<void> {
  await callApi(`${VIEWS}/${id}`, savedViewSchema, { method: 'DELETE' });
  await queryClient.invalidateQueries(savedViewsQuery);
}

export const shiftQuery = queryOptions({
  queryKey: [SHIFT],
  queryFn: ({ signal }) => callApi(SHIFT, shiftSchema, { signal }),
});

export async function markShift(mark: 'continue' | 'end'): Promise<Shift> {
  const shift = await callApi(`${SHIFT}/${mark}`, shiftSchema, { method: 'POST' });
  queryClient.setQueryData(shiftQuery.queryKey, shift);
  return shift;
}
