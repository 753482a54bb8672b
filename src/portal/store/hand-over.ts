import { strictestTlp, UNMARKED_TLP } from '#shared/api/basics.ts';
import { HAND_OVER_ROWS, takedownRowSchema } from '#shared/api/hand-over.ts';
import type { HandOver, HandOverAlert, HandOverAlerts, Period } from '#shared/api/hand-over.ts';
import type { AlertFields } from '#shared/api/tickets.ts';
import type { Priority } from '#shared/priority.ts';
import { FINISHED_STATUSES } from '#shared/request-status.ts';
import { alertIn } from './alerts.ts';
import { fieldsOf, RECORD_COLUMNS, type RecordRow } from './records.ts';
import { listedIn, type View } from './scope.ts';
import { listOf, sql, type Sql } from './sql.ts';

const RAISED_AT = sql`(r.data ->> '$.created_at')`;
const STANDING_ACTIVITIES = sql`
  json_each(r.data, '$.client_state[0].activities') WHERE value ->> 'undone_at' IS NULL`;
const CLOSED_AT = sql`(
  SELECT max(value ->> 'created_at') FROM ${STANDING_ACTIVITIES} AND value ->> 'type' = 'resolved')`;
/** A takedown is an answer too, and the pending alert can no longer be acknowledged. */
const ANSWERED_AT = sql`(
  SELECT min(value ->> 'created_at') FROM ${STANDING_ACTIVITIES}
    AND value ->> 'type' IN ('acknowledged', 'resolved', 'takedown'))`;

export function readHandOver(view: View, period: Period): HandOver {
  const now = new Date().toISOString();
  const isSnoozed = sql`coalesce(r.data ->> '$.snoozed_until', '') > ${now}`;
  const isClosed = sql`r.status = 'resolved' AND ${within(period, CLOSED_AT)}`;
  return view.db.read(() => {
    const lists = {
      opened: listAlerts(view, within(period, RAISED_AT)),
      closed: { ...listAlerts(view, isClosed), by_reason: countReasons(view, isClosed) },
      open: listAlerts(view, sql`r.status IN ('new', 'acknowledged') AND NOT ${isSnoozed}`),
      snoozed: listAlerts(view, sql`r.status <> 'resolved' AND ${isSnoozed}`),
      pending: listAlerts(view, sql`r.status = 'pending' AND NOT ${isSnoozed}`),
      takedowns: listOpenTakedowns(view),
    };
    const markings = Object.values(lists).flatMap(({ data }) => data.map(({ tlp }) => tlp));
    return {
      ...period,
      ...lists,
      prepared_at: now,
      prepared_by: view.principal.name,
      clients: clientNames(view),
      // A team's notes and its open alerts are not public, even if every source is.
      tlp: strictestTlp([UNMARKED_TLP, ...markings]),
      time_to_acknowledge: measureResponse(view, period),
    };
  });
}

/** Whatever happened in the period also moved `updated_at`, which is far cheaper to test. */
function within({ from, to }: Period, time: Sql): Sql {
  return sql`r.updated_at >= ${from} AND ${time} >= ${from} AND ${time} < ${to}`;
}

function alertsWhere({ principal }: View, condition: Sql): Sql {
  return sql`FROM records r WHERE ${listedIn(principal, 'incidents')} AND ${condition}`;
}

function listAlerts(view: View, condition: Sql): HandOverAlerts {
  const matches = alertsWhere(view, condition);
  const counts = view.db.all<{ priority: Priority; count: number }>(sql`
    SELECT r.data ->> '$.priority' AS priority, count(*) AS count ${matches} GROUP BY 1`);
  const rows = view.db.all<RecordRow>(sql`
    SELECT ${RECORD_COLUMNS} ${matches}
    ORDER BY r.priority_rank DESC, r.published_at, r.id LIMIT ${HAND_OVER_ROWS}`);

  const byPriority = { low: 0, medium: 0, high: 0, critical: 0 };
  for (const { priority, count } of counts) byPriority[priority] = count;
  return {
    total: counts.reduce((total, { count }) => total + count, 0),
    by_priority: byPriority,
    data: rows.map((row) => alertRow(alertIn(row))),
  };
}

function alertRow(alert: AlertFields): HandOverAlert {
  const { assignee = null, reason = null, activities = [] } = alert.client_state[0] ?? {};
  const standing = activities.filter(({ undone_at: undoneAt }) => !undoneAt);
  const note = standing.findLast(({ type }) => type === 'note');
  const isResolved = alert.status === 'resolved';
  const closing = isResolved ? standing.findLast(({ type }) => type === 'resolved') : undefined;
  return {
    ...alert,
    client: alert.clients[0]?.name ?? '',
    assignee,
    reason: isResolved ? reason : null,
    closed_at: closing?.created_at ?? null,
    closed_by: closing?.author ?? null,
    last_note: note ? { ...note, text: note.detail ?? '' } : null,
  };
}

function countReasons(view: View, isClosed: Sql): HandOver['closed']['by_reason'] {
  return view.db.all(sql`
    SELECT r.data ->> '$.client_state[0].reason' AS reason, count(*) AS count
    ${alertsWhere(view, isClosed)} GROUP BY 1 ORDER BY 2 DESC, 1`);
}

function listOpenTakedowns({ db, principal }: View): HandOver['takedowns'] {
  const matches = sql`
    FROM records r WHERE (${listedIn(principal, 'takedowns')} OR ${listedIn(principal, 'rfis')})
      AND r.data ->> 'subject' = 'takedown'
      AND r.status NOT IN ${listOf(FINISHED_STATUSES)}`;
  const rows = db.all<RecordRow & { client: string }>(sql`
    SELECT ${RECORD_COLUMNS}, (SELECT name FROM clients WHERE id = r.owner) AS client ${matches}
    ORDER BY r.data ->> 'due_at', r.id LIMIT ${HAND_OVER_ROWS}`);
  return {
    total: db.one<{ total: number }>(sql`SELECT count(*) AS total ${matches}`).total,
    data: rows.map((row) => takedownRowSchema.parse({ ...fieldsOf(row), client: row.client })),
  };
}

function clientNames({ db, principal }: View): string[] {
  const clients = db.all<{ name: string }>(sql`
    SELECT name FROM clients WHERE id IN ${listOf(principal.clientIds)} ORDER BY name`);
  return clients.map(({ name }) => name);
}

function measureResponse(view: View, period: Period): HandOver['time_to_acknowledge'] {
  const waits = view.db.all<{ seconds: number }>(sql`
    SELECT round(unixepoch(${ANSWERED_AT}, 'subsec') - unixepoch(${RAISED_AT}, 'subsec')) AS seconds
    ${alertsWhere(view, within(period, ANSWERED_AT))} ORDER BY 1`);
  const nearestRank = (fraction: number): number | null =>
    waits[Math.ceil(waits.length * fraction) - 1]?.seconds ?? null;
  return { count: waits.length, median_seconds: nearestRank(0.5), p90_seconds: nearestRank(0.9) };
}
