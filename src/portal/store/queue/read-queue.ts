import type { Queue, QueueGroup, QueueQuery } from '#shared/api/queue.ts';
import { statesIn, type QueueState, type QueueView } from '#shared/queue-views.ts';
import { alerts } from '../../collections/tickets.ts';
import { conditionOf, recordsWhere } from '../query/record-filter.ts';
import { parseSort, sortSql } from '../query/sorting.ts';
import { RECORDS } from '../query/table.ts';
import { assertMayRead, type Principal, type View } from '../scope.ts';
import { joinSql, sql, trusted, type Sql } from '../sql.ts';

type Tally = Record<QueueState, number> & { wakes_at: string | null };

const SNOOZED_UNTIL = sql`(r.data ->> '$.snoozed_until')`;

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
      : { ids: db.ids(statements.ids), groups: [] };
    return { ...order, counts: countsOf(tally), wakes_at: tally.wakes_at };
  });
}

export function queueStatements(
  principal: Principal,
  { filter, sort, view }: QueueQuery,
): Record<'ids' | 'members' | 'tally', Sql> {
  const where = recordsWhere(principal, alerts, conditionOf(principal, alerts, filter));
  // The literal lets SQLite see that the partial index applies.
  const matches = sql`
    FROM records r INDEXED BY alerts_in_queue WHERE r.collection = 'incidents' AND ${where}`;
  const now = new Date().toISOString();
  const state = sql`iif(${SNOOZED_UNTIL} > ${now} AND r.status <> 'resolved', 'snoozed', r.status)`;

  const states = statesIn(view).map((each) => sql`${each}`);
  const inOrder = sql`
    ${matches} AND ${state} IN (${joinSql(states, ', ')}) ORDER BY ${orderOf(sort)}, r.id`;

  const counts = statesIn('all').map(
    (each) => sql`count(*) FILTER (WHERE ${state} = ${each}) AS ${trusted(`"${each}"`)}`,
  );
  return {
    ids: sql`SELECT r.id ${inOrder}`,
    members: sql`SELECT r.id, r.data ->> '$.group' AS name ${inOrder}`,
    tally: sql`
      SELECT ${joinSql(counts, ', ')},
        min(${SNOOZED_UNTIL}) FILTER (WHERE ${state} = 'snoozed') AS wakes_at
      ${matches}`,
  };
}

function orderOf(sort: string): Sql {
  // Spelt as the index has it. The usual NULLS LAST would make SQLite sort every alert again.
  if (!sort || sort === alerts.defaultSort) return sql`r.priority_rank DESC, r.published_at`;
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
