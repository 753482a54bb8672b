import type { UseQueryOptions } from '@tanstack/react-query';
import { pageOf } from '#shared/api/basics.ts';
import { alertSchema, type Alert } from '#shared/api/tickets.ts';
import { withIds } from '#shared/filter/write-filter.ts';
import { alertQuery, ALERTS } from './alerts.ts';
import { callApi, RequestError } from './client.ts';

const BATCH_LENGTH = 200;
const ALERT_PAGE = pageOf(alertSchema);

interface Wish extends PromiseWithResolvers<Alert> {
  id: number;
  signal: AbortSignal;
}

let waiting: Wish[] = [];
let isFetching = false;

/** The ticket's own query, but alerts that are asked for together share one request. */
export function batchedAlertQuery(id: number): UseQueryOptions<Alert> {
  return { ...alertQuery(id), queryFn: ({ signal }) => fetchInBatch(id, signal) };
}

function fetchInBatch(id: number, signal: AbortSignal): Promise<Alert> {
  const wish = { ...Promise.withResolvers<Alert>(), id, signal };
  waiting.push(wish);
  if (!isFetching) {
    isFetching = true;
    setTimeout(() => void fetchWaiting());
  }
  return wish.promise;
}

/** One request at a time, so that rows which a scroll bar flew past are never fetched. */
async function fetchWaiting(): Promise<void> {
  while (waiting.length > 0) {
    waiting = waiting.filter(({ signal }) => !signal.aborted);
    const batch = waiting.splice(0, BATCH_LENGTH);
    await fetchBatch(batch).catch((error: unknown) => {
      for (const { reject } of batch) reject(error);
    });
  }
  isFetching = false;
}

async function fetchBatch(batch: Wish[]): Promise<void> {
  if (batch.length === 0) return;
  const filter = withIds(batch.map(({ id }) => id));
  const parameters = { filter, sort: 'id', length: batch.length };
  const { data } = await callApi(`${ALERTS.path}/`, ALERT_PAGE, { parameters });
  for (const { id, resolve, reject } of batch) {
    const alert = data.find((each) => each.id === id);
    if (alert) resolve(alert);
    else reject(new RequestError(404, 'NotFound', `There is no alert ${id}.`));
  }
}
