// The queue's index is wide, and after a write by another connection each page is decrypted again.
import { sql, trusted, type Sql } from '../sql.ts';
import type { Condition } from './condition.ts';
import type { SortKey } from './sorting.ts';

interface NarrowIndex {
  name: string;
  /** A condition must demand a value of one of these fields. */
  leads: string[];
  /** The other fields that it holds. */
  holds: string[];
  /** Which alerts it has, spelt as in its definition, if it lacks some. */
  has?: Sql;
}

const INDEXES: NarrowIndex[] = [
  {
    name: 'alerts_by_assignee',
    leads: ['client_state.assignee'],
    holds: ['status', 'snoozed_until', 'priority', 'published_at'],
    has: sql`r.data ->> '$.client_state[0].assignee' IS NOT NULL`,
  },
  {
    name: 'alerts_by_snooze',
    leads: ['snoozed_until'],
    holds: ['status'],
    has: sql`r.data ->> '$.snoozed_until' IS NOT NULL`,
  },
  { name: 'alerts_by_change', leads: ['updated_at', 'created_at'], holds: [] },
];

/** An index of alerts that holds all that a list tests and is sorted by, if there is one. */
export function narrowIndexFor(
  condition: Condition,
  sort: SortKey[],
): { from: Sql; where: Sql } | undefined {
  const demanded = fieldsDemanded(condition);
  const sorted = sort.map(({ field }) => (field === 'relevancy' ? field : field.name));
  const read = [...fieldsTested(condition), ...sorted];
  const index = INDEXES.find(
    ({ leads, holds }) =>
      leads.some((name) => demanded.includes(name)) &&
      read.every((name) => leads.includes(name) || holds.includes(name)),
  );
  if (!index) return undefined;
  return {
    from: sql`records r INDEXED BY ${trusted(index.name)}`,
    where: sql`r.collection = 'incidents' AND ${index.has ?? sql`TRUE`}`,
  };
}

/** Those that no match can be without. */
function fieldsDemanded(condition: Condition): string[] {
  if (condition.kind === 'and') return condition.of.flatMap(fieldsDemanded);
  if (condition.kind !== 'field' || condition.test.kind === 'text') return [];
  return [condition.test.field.name];
}

/** Words and links have no field that an index could hold. */
function fieldsTested(condition: Condition): string[] {
  switch (condition.kind) {
    case 'field':
      return [condition.test.kind === 'text' ? '' : condition.test.field.name];
    case 'link':
      return [''];
    case 'not':
      return fieldsTested(condition.of);
    default:
      return condition.of.flatMap(fieldsTested);
  }
}
