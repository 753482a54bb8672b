import type { Queue, QueueGroup, QueueQuery } from '#shared/api/queue.ts';
import { statesIn, type QueueView } from '#shared/queue-views.ts';
import { alerts } from '../../collections/tickets.ts';
import { QUEUE_INDEX } from '../query/alert-scans.ts';
import { parseSort, sortSql } from '../query/sorting.ts';
import { RECORDS } from '../query/table.ts';
import { assertMayRead, type Principal, type View } from '../scope.ts';
import { joinSql, shortListOf, sql, type Sql } from '../sql.ts';
import { isSnoozedAt, matchingAlerts, stateAt, tallyStatement, type Tally } from './tally.ts';

/**
 * The whole of a view as ids, with no cap. A window that holds them all can keep its cursor's
 * place, select any range and reach the end, and fetches only the alerts that it shows.
 */
export function readQueue({ db, principal }: View, query: QueueQuery): Queue {
  assertMayRead(principal, alerts);
  const statements = queueStatements(principal, query);
  return db.read(() => {
    const tally = db.one<Tally>(statements.tally);
    const order = query.grouped
      ? inGroups(db.all<Member>(statements.members))
      : { ids: JSON.parse(db.one<{ ids: string }>(statements.ids).ids), groups: [] };
    return { ...order, counts: countsOf(tally), wakes_at: tally.wakes_at };
  });
}

export function queueStatements(
  principal: Principal,
  { filter, sort, view }: QueueQuery,
): Record<'ids' | 'members' | 'tally', Sql> {
  const now = new Date().toISOString();
  const isUsualOrder = !sort || sort === alerts.defaultSort;
  const order = isUsualOrder ? QUEUE_INDEX.order : orderOf(sort);
  const listed = sql`
    ${matchingAlerts(principal, filter, 'alerts_in_queue')} AND ${isInView(stateAt(now), view)}`;
  const forIds = isUsualOrder && !filter ? wholeView(principal, view, now) : listed;
  return {
    // As one text, which costs a fraction of a row for each.
    ids: sql`SELECT json_group_array(id) AS ids FROM (SELECT r.id ${forIds} ORDER BY ${order}, r.id)`,
    members: sql`SELECT r.id, r.data ->> '$.group' AS name ${listed} ORDER BY ${order}, r.id`,
    tally: tallyStatement(principal, filter, now),
  };
}

/** What the app opens with, from an index that is a third of the size of the queue's own. */
function wholeView(principal: Principal, view: QueueView, now: string): Sql {
  const snoozed = sql`
    SELECT r.id ${matchingAlerts(principal, '', 'alerts_by_state')} AND ${isSnoozedAt(now)}`;
  const state = sql`iif(r.id IN (${snoozed}), 'snoozed', r.status)`;
  return sql`${matchingAlerts(principal, '', 'records_by_urgency')} AND ${isInView(state, view)}`;
}

function isInView(state: Sql, view: QueueView): Sql {
  return sql`${state} IN ${shortListOf(statesIn(view))}`;
}

function orderOf(sort: string): Sql {
  const keys = parseSort(alerts, sort).map((key) => sortSql(RECORDS, key));
  return joinSql(keys, ', ');
}

function countsOf(tally: Tally): Queue['counts'] {
  const { wakes_at: _wakesAt, ...byState } = tally;
  const countIn = (view: QueueView): number =>
    statesIn(view).reduce((total, state) => total + byState[state], 0);
  return { ...byState, open: countIn('open'), all: countIn('all') };
}

interface Member {
  id: number;
  name: string | null;
}

/** A group takes the place of its first alert. */
function inGroups(members: Member[]): Pick<Queue, 'ids' | 'groups'> {
  const ids: number[] = [];
  const groups: QueueGroup[] = [];
  for (const [key, together] of Map.groupBy(members, ({ id, name }) => name || id)) {
    const { length } = together;
    if (length > 1) groups.push({ name: String(key), start: ids.length, length });
    for (const { id } of together) ids.push(id);
  }
  return { ids, groups };
}
