import { COLLECTIONS } from '../../collections/collections.ts';
import { signals } from '../../collections/signals.ts';
import { NOTHING, type Condition, type SignalCondition } from '../query/condition.ts';
import { conditionOf, matchingIds } from '../query/record-filter.ts';
import { profileTargets } from '../query/relevancy.ts';
import type { View } from '../scope.ts';
import { sql } from '../sql.ts';
import { withDefaultsMatched } from './source-markings.ts';

/** Binds a filter on signals, looking up the entries that its relations name. */
export function signalConditionOf(view: View, filter: string): SignalCondition {
  return withIds(view, conditionOf(view.principal, signals, filter));
}

function withIds(view: View, condition: Condition): SignalCondition {
  switch (condition.kind) {
    case 'field':
      return withDefaultsMatched(view.db, condition.test);
    case 'not':
      return { kind: 'not', of: withIds(view, condition.of) };
    case 'link': {
      if (condition.test.kind === 'relevant') return matchesProfile(view);
      if (condition.test.kind !== 'related') return NOTHING;
      const { relation, where } = condition.test;
      // A signal keeps the id that it was stored with, even after that entry is merged.
      const ids = view.db.ids(sql`
        WITH matched (id) AS (${matchingIds(view.principal, COLLECTIONS[relation.to], where)})
        SELECT id FROM matched UNION SELECT id FROM records WHERE merged_into IN matched`);
      return { kind: 'link', test: { collection: relation.to, ids } };
    }
    default:
      return { kind: condition.kind, of: condition.of.map((child) => withIds(view, child)) };
  }
}

function matchesProfile({ db, principal }: View): SignalCondition {
  const of = (['sectors', 'countries', 'technologies'] as const).map(
    (collection): SignalCondition => {
      const ids = db.ids(sql`
      SELECT id FROM records WHERE id IN ${profileTargets(principal)} AND +collection = ${collection}`);
      return { kind: 'link', test: { collection, ids } };
    },
  );
  return { kind: 'or', of };
}
