import { UNREAD_AREAS, type Notifications, type UnreadArea } from '#shared/api/notifications.ts';
import { hasPermission } from '#shared/permissions.ts';
import { VULNERABILITY_ALERTS } from '#shared/queue-views.ts';
import { REQUEST_LISTS } from '#shared/request-kinds.ts';
import type { Collection, TicketName } from '../collections/collection.ts';
import { COLLECTIONS } from '../collections/collections.ts';
import { cappedCount } from './query/list-records.ts';
import { conditionOf, recordsWhere } from './query/record-filter.ts';
import { RECORDS } from './query/table.ts';
import { tallyStatement, type Tally } from './queue/tally.ts';
import { logReading, readIds } from './read-state.ts';
import { listedIn, mayRead, type Principal, type View } from './scope.ts';
import { SharedReads } from './shared-reads.ts';
import { sql, type Sql } from './sql.ts';

const TICKETS_OF: Record<UnreadArea, TicketName[]> = {
  finished_intel: ['finished_intel'],
  raw_intel: ['raw_intel'],
  takedowns: REQUEST_LISTS.takedown.collections,
  requests: REQUEST_LISTS.request.collections,
};

const FILTER_OF: Partial<Record<UnreadArea, string>> = {
  takedowns: REQUEST_LISTS.takedown.filter,
  requests: REQUEST_LISTS.request.filter,
};

/** The part that reads every alert, and is the same for all who see the same clients. */
type AlertCounts = Omit<Notifications, 'total'>;

const ALERT_COUNTS = new SharedReads<AlertCounts>();

export function countNotifications(view: View): Notifications {
  return view.db.read(() => withUnread(view, countAlerts(view)));
}

/** For a team portal, where colleagues ask together. */
export async function sharedNotifications(view: View): Promise<Notifications> {
  const { db, principal } = view;
  const question = [principal.clientIds, principal.modules];
  const alerts = await ALERT_COUNTS.read(db, question, () => db.read(() => countAlerts(view)));
  return db.read(() => withUnread(view, alerts));
}

function countAlerts(view: View): AlertCounts {
  const alerts = tallyAlerts(view, '');
  const counts: Notifications['counts'] = { alerts: alerts.new };
  if (hasPermission(view.principal.modules, 'vulnerabilities')) {
    counts.vulnerabilities = tallyAlerts(view, VULNERABILITY_ALERTS).new;
  }
  return { counts, wakes_at: alerts.wakes_at };
}

function withUnread(view: View, alerts: AlertCounts): Notifications {
  const counts = { ...alerts.counts };
  let total = counts.alerts ?? 0;
  for (const area of UNREAD_AREAS) {
    const collections = readableIn(view.principal, area);
    if (collections.length === 0) continue;
    counts[area] = collections.reduce((sum, each) => sum + countUnread(view, each, area), 0);
    total += counts[area];
  }
  return { counts, total, wakes_at: alerts.wakes_at };
}

/** New alerts stay new: that is the team's status, and not one user's reading. */
export function markAllRead(view: View): void {
  const { db, principal } = view;
  for (const collection of UNREAD_AREAS.flatMap((area) => readableIn(principal, area))) {
    db.run(sql`
      INSERT INTO read_records
      SELECT ${principal.userId}, r.id FROM records r WHERE ${isUnread(principal, collection)}`);
  }
  logReading(view);
}

/** The queue's own count, so that the two always agree on what is snoozed. */
function tallyAlerts({ db, principal }: View, filter: string): Tally {
  return db.one(tallyStatement(principal, filter, new Date().toISOString()));
}

function readableIn(principal: Principal, area: UnreadArea): Collection[] {
  const collections = TICKETS_OF[area].map((name) => COLLECTIONS[name]);
  return collections.filter((collection) => mayRead(principal, collection));
}

function countUnread({ db, principal }: View, collection: Collection, area: UnreadArea): number {
  const inArea = conditionOf(principal, collection, FILTER_OF[area] ?? '');
  const where = sql`${isUnread(principal, collection)} AND ${recordsWhere(principal, collection, inArea)}`;
  return cappedCount(db, { table: RECORDS, from: sql`records r`, where });
}

function isUnread(principal: Principal, { name }: Collection): Sql {
  return sql`${listedIn(principal, name)} AND r.id NOT IN (${readIds(principal)})`;
}
