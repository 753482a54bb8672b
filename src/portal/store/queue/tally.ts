import { statesIn, VULNERABILITY_ALERTS, type QueueState } from '#shared/queue-views.ts';
import { allOf } from '#shared/filter/write-filter.ts';
import { alerts } from '../../collections/tickets.ts';
import { conditionOf, recordsWhere } from '../query/record-filter.ts';
import type { Principal } from '../scope.ts';
import { joinSql, shortListOf, sql, trusted, type Sql } from '../sql.ts';

export type Tally = Record<QueueState, number> & { wakes_at: string | null };

const SNOOZED_UNTIL = sql`(r.data ->> '$.snoozed_until')`;

/** The filters that whole pages stand for. `alerts_by_state` holds all that they read. */
const PAGE_FILTERS = new Set(['', VULNERABILITY_ALERTS, allOf(VULNERABILITY_ALERTS)]);

type AlertIndex = 'alerts_in_queue' | 'alerts_by_state' | 'records_by_urgency';

/** The `FROM` and `WHERE` of the alerts that match a filter, read through one index. */
export function matchingAlerts(principal: Principal, filter: string, index: AlertIndex): Sql {
  const where = recordsWhere(principal, alerts, conditionOf(principal, alerts, filter));
  // The literal lets SQLite see that a partial index applies.
  return sql`
    FROM records r INDEXED BY ${trusted(index)} WHERE r.collection = 'incidents' AND ${where}`;
}

export function stateAt(now: string): Sql {
  return sql`iif(${SNOOZED_UNTIL} > ${now} AND r.status <> 'resolved', 'snoozed', r.status)`;
}

/** Spelt so that `alerts_by_state` goes straight to them. */
export function isSnoozedAt(now: string): Sql {
  return sql`r.status IN ${shortListOf(statesIn('open'))} AND ${SNOOZED_UNTIL} > ${now}`;
}

/** Selects one `Tally` of the alerts that match a filter. */
export function tallyStatement(principal: Principal, filter: string, now: string): Sql {
  return PAGE_FILTERS.has(filter)
    ? tallyByRanges(matchingAlerts(principal, filter, 'alerts_by_state'), now)
    : tallyInOnePass(matchingAlerts(principal, filter, 'alerts_in_queue'), now);
}

/** These are counted again after every change, and counting a range beats testing each alert. */
function tallyByRanges(matches: Sql, now: string): Sql {
  const count = (test: Sql): Sql => sql`(SELECT count(*) ${matches} AND ${test})`;
  const snoozed = isSnoozedAt(now);
  const countIn = (state: QueueState): Sql => {
    if (state === 'snoozed') return count(snoozed);
    const hasStatus = sql`r.status = ${state}`;
    if (state === 'resolved') return count(hasStatus);
    return sql`${count(hasStatus)} - ${count(sql`${hasStatus} AND ${SNOOZED_UNTIL} > ${now}`)}`;
  };
  return sql`
    SELECT ${columnsOf(countIn)},
      (SELECT min(${SNOOZED_UNTIL}) ${matches} AND ${snoozed}) AS wakes_at`;
}

function tallyInOnePass(matches: Sql, now: string): Sql {
  const among = (state: QueueState): Sql => sql`FILTER (WHERE ${stateAt(now)} = ${state})`;
  return sql`
    SELECT ${columnsOf((state) => sql`count(*) ${among(state)}`)},
      min(${SNOOZED_UNTIL}) ${among('snoozed')} AS wakes_at
    ${matches}`;
}

function columnsOf(countIn: (state: QueueState) => Sql): Sql {
  const columns = statesIn('all').map(
    (state) => sql`${countIn(state)} AS ${trusted(`"${state}"`)}`,
  );
  return joinSql(columns, ', ');
}
