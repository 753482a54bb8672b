// Alerts are the only records that come by the hundred thousand, so their queries get some help.
import type { Collection } from '../../collections/collection.ts';
import { alerts } from '../../collections/tickets.ts';
import { sql } from '../sql.ts';
import type { Condition, FieldTest } from './condition.ts';

/** It holds the fields that alerts are usually filtered by, so their documents go unread. */
export const QUEUE_INDEX = {
  from: sql`records r INDEXED BY alerts_in_queue`,
  /** The literal lets SQLite see that the partial index applies. */
  where: sql`r.collection = 'incidents'`,
  /** The alerts' usual order. With NULLS LAST, SQLite would sort them all again. */
  order: sql`r.priority_rank DESC, r.published_at`,
};

/** Whether a condition must try every alert, because no index or link leads to its matches. */
export function scansAlerts(collection: Collection, condition: Condition): boolean {
  return collection.name === alerts.name && !leadsToMatches(condition);
}

function leadsToMatches(condition: Condition): boolean {
  switch (condition.kind) {
    case 'field':
      return hasOwnIndex(condition.test);
    case 'link':
      return true;
    case 'not':
      return false;
    default:
      return condition.kind === 'and'
        ? condition.of.some(leadsToMatches)
        : condition.of.every(leadsToMatches);
  }
}

function hasOwnIndex(test: FieldTest): boolean {
  if (test.kind === 'text' || test.field.name === 'id') return true;
  return test.kind === 'equals' && test.field.name === 'group';
}
