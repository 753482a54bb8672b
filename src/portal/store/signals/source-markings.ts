import { strictestTlp, type Tlp } from '#shared/api/basics.ts';
import { unique } from '#shared/words.ts';
import type { Database } from '../database.ts';
import type { FieldTest, SignalCondition } from '../query/condition.ts';
import { listOf, sql } from '../sql.ts';
import type { StoredSignal } from './signal-store.ts';

/** A default is applied on reading, so that changing it never rewrites a source's signals. */
export function withSourceMarkings(db: Database, signals: StoredSignal[]): StoredSignal[] {
  const sourceIds = signals.flatMap(({ fields, entities }) =>
    fields.tlp ? [] : (entities.sources ?? []),
  );
  if (sourceIds.length === 0) return signals;
  const rows = db.all<{ id: number; tlp: Tlp | null }>(sql`
    SELECT asked.id, r.data ->> 'default_tlp' AS tlp
    FROM records asked CROSS JOIN records r ON r.id = coalesce(asked.merged_into, asked.id)
    WHERE asked.id IN ${listOf(unique(sourceIds))}`);
  const defaults = new Map(rows.map(({ id, tlp }) => [id, tlp]));
  return signals.map((signal) => {
    const ofSources = (signal.entities.sources ?? []).map((id) => defaults.get(id));
    const tlp = signal.fields.tlp ?? strictestTlp(ofSources);
    return { ...signal, fields: { ...signal.fields, tlp } };
  });
}

/** Makes `tlp:RED` and `tlp:*` also find the signals that have that marking by default. */
export function withDefaultsMatched(db: Database, test: FieldTest): SignalCondition {
  const stated: SignalCondition = { kind: 'field', test };
  if (test.kind !== 'equals' && test.kind !== 'exists') return stated;
  if (test.field.name !== 'tlp') return stated;

  const wanted = test.kind === 'equals' ? sql`= upper(${test.value})` : sql`IS NOT NULL`;
  const ids = db.ids(sql`
    SELECT asked.id FROM records asked
    CROSS JOIN records r ON r.id = coalesce(asked.merged_into, asked.id)
    WHERE asked.collection = 'sources' AND r.data ->> 'default_tlp' ${wanted}`);
  const isMarked: SignalCondition = { kind: 'field', test: { kind: 'exists', field: test.field } };
  const ofSources: SignalCondition = { kind: 'link', test: { collection: 'sources', ids } };
  const byDefault: SignalCondition = {
    kind: 'and',
    of: [ofSources, { kind: 'not', of: isMarked }],
  };
  return { kind: 'or', of: [stated, byDefault] };
}
