// What is fetched again after a change, and when.
import type { Query, QueryFilters } from '@tanstack/react-query';
import type { DesktopEvents } from '#shared/ipc.ts';
import { SIGN_IN_ENDED } from '#shared/ipc/workspaces.ts';
import { paced } from './paced-refresh.ts';
import { ACCOUNT, queryClient } from './query-client.ts';

const QUEUE = { queryKey: ['queue'] };
const COUNTS = { queryKey: ['notifications'] };
/** All but those two, which read every alert there is and so are paced. */
const THE_REST: QueryFilters = { predicate: isInTheRest };

/** No alert shows in these, so triage need not refetch them. */
const APART_FROM_ALERTS = new Set<unknown>([
  'account',
  'colleagues',
  'desktop',
  'profile',
  'queue/shift',
  'queue/views',
  'tasks',
]);
const ABOUT_ALERTS: QueryFilters = {
  predicate: (query) => isInTheRest(query) && !APART_FROM_ALERTS.has(query.queryKey[0]),
};
/** Long enough for the next alert to be painted before a write's refresh competes with it. */
const REFRESH_DELAY_MS = 100;

function isInTheRest({ queryKey }: Query): boolean {
  return queryKey[0] !== 'queue' && queryKey[0] !== 'notifications';
}

let writing: Promise<unknown> | undefined;
let refreshesDue = 0;

/** An order that was read before a write would take back what the list already shows of it. */
function holdQueueDuring(write: Promise<unknown>): void {
  const ended = Promise.allSettled([write]).then(() => {
    if (writing === ended) writing = undefined;
  });
  writing = ended;
  void queryClient.cancelQueries({ ...QUEUE, predicate: ({ state }) => state.data !== undefined });
}

/** Each write is followed by a refresh of its own, so none is lost by being passed over here. */
const refreshQueue = paced(async () => writing ?? queryClient.invalidateQueries(QUEUE));
const refreshCounts = paced(() => queryClient.invalidateQueries(COUNTS));

/** Resolves when all but the queue's order and the counts are fresh. Those follow at their pace. */
function refresh(others: QueryFilters): Promise<void> {
  refreshQueue();
  return refreshAllButQueue(others);
}

function refreshAllButQueue(others: QueryFilters): Promise<void> {
  refreshCounts();
  return queryClient.invalidateQueries(others);
}

/** Refetches what shows alerts once this window's write to some has ended, however it ended. */
export async function refreshAfterWrite(write: Promise<unknown>): Promise<void> {
  holdQueueDuring(write);
  refreshesDue++;
  await Promise.allSettled([write]);
  await new Promise((resolve) => setTimeout(resolve, REFRESH_DELAY_MS));
  refreshesDue--;
  await refresh(ABOUT_ALERTS);
}

/** Lists embed one another's records, so most changes refetch all that is on screen. */
export function refreshAfter(changed: DesktopEvents['portal:changed']): void {
  const isOnly = (...subjects: string[]): boolean =>
    changed !== 'all' && changed.every((name) => subjects.includes(name));
  if (isOnly('tasks')) void queryClient.invalidateQueries({ queryKey: ['tasks'] });
  // Everything else would fail too, and an error would take the place of a draft.
  else if (isOnly(SIGN_IN_ENDED)) void queryClient.invalidateQueries(ACCOUNT);
  // Reading an alert moves nothing in the queue.
  else if (isOnly('user_state')) void refreshAllButQueue(ABOUT_ALERTS);
  else if (!isOnly('incidents', 'user_state')) void refresh(THE_REST);
  else if (refreshesDue === 0) void refresh(ABOUT_ALERTS);
}
