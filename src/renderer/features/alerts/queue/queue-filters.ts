// What narrows and orders the queue, as its address and a saved view spell it.
import type { QueueQuery } from '#shared/api/queue.ts';
import { allOf, asYouType, quoted } from '#shared/filter/write-filter.ts';
import { PRIORITIES, type Priority } from '#shared/priority.ts';
import { QUEUE_VIEWS, type QueueView } from '#shared/queue-views.ts';
import { rangeOf } from '#shared/search/timeframes.ts';

export const ASSIGNED_TO_ME = '@me';
export const UNASSIGNED = '@nobody';
const DEFAULT_ORDER = '-priority,published_at';

export const QUEUE_ORDERS = [
  { value: DEFAULT_ORDER, label: 'Priority, then oldest' },
  { value: '-priority,-published_at', label: 'Priority, then newest' },
  { value: '-published_at', label: 'Newest first' },
  { value: 'published_at', label: 'Oldest first' },
  { value: '-updated_at', label: 'Last changed' },
];

export interface QueueFilters {
  status: QueueView;
  q: string;
  priority: Priority[];
  subcategory: string;
  assignee: string;
  time: string;
  client: string;
  /** Only what was raised since the user's last shift. */
  shift: boolean;
  sort: string;
  grouped: boolean;
}

/** An address may hold anything. What is not understood is left at its default. */
export function readFilters(search: string): QueueFilters {
  const query = new URLSearchParams(search);
  const text = (name: keyof QueueFilters): string => query.get(name) ?? '';
  return {
    status: QUEUE_VIEWS.find((view) => view === text('status')) ?? 'open',
    q: text('q'),
    priority: PRIORITIES.filter((priority) => text('priority').split(',').includes(priority)),
    subcategory: text('subcategory'),
    assignee: text('assignee'),
    time: rangeOf(text('time')) ? text('time') : '',
    client: /^\d+$/.test(text('client')) ? text('client') : '',
    shift: text('shift') === 'true',
    sort: QUEUE_ORDERS.find(({ value }) => value === text('sort'))?.value ?? DEFAULT_ORDER,
    grouped: text('grouped') === 'true',
  };
}

export const NO_FILTERS = readFilters('');

/** Defaults are left out, so equal filters are always spelt alike. */
export function writeFilters(filters: QueueFilters): string {
  const defaults = new Map(Object.entries(NO_FILTERS));
  const chosen = Object.entries(filters)
    .map(([name, value]): [string, string] => [name, String(value)])
    .filter(([name, value]) => value !== String(defaults.get(name)));
  return new URLSearchParams(chosen).toString();
}

/** The same view and order, with nothing that narrows it. */
export function widened({ status, sort, grouped }: QueueFilters): QueueFilters {
  return { ...NO_FILTERS, status, sort, grouped };
}

export function isNarrowed(filters: QueueFilters): boolean {
  return writeFilters(filters) !== writeFilters(widened(filters));
}

interface Context {
  userName: string;
  /** Null during a first shift, when every alert is new to the user. */
  shiftEndedAt: string | null;
  /** The filter that the page itself stands for. */
  scope?: string;
}

export function queueRequest(filters: QueueFilters, context: Context): QueueQuery {
  const { status: view, priority, subcategory, time, client, sort, grouped } = filters;
  const since = filters.shift && context.shiftEndedAt;
  const filter = allOf(
    context.scope,
    asYouType(filters.q),
    priority.length > 0 && `priority:(${priority.join(' OR ')})`,
    subcategory && `subcategory:${quoted(subcategory)}`,
    assigneeFilter(filters.assignee, context.userName),
    time && `published_at:${rangeOf(time)}`,
    client && `clients.id:${client}`,
    since && `created_at:[${since} TO *]`,
  );
  return { view, filter, sort, grouped };
}

function assigneeFilter(assignee: string, userName: string): string {
  if (assignee === UNASSIGNED) return 'NOT client_state.assignee:*';
  const name = assignee === ASSIGNED_TO_ME ? userName : assignee;
  return name && `client_state.assignee:${quoted(name)}`;
}
