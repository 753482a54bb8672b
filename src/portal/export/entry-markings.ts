import { z } from 'zod';
import { strictestTlp, UNMARKED_TLP, type Tlp } from '#shared/api/basics.ts';
import type { Fields } from '../store/records.ts';
import { inScope, type View } from '../store/scope.ts';
import { listOf, sql } from '../store/sql.ts';

const storedRecord = z.object({ id: z.int(), collection: z.string() });

/** The id of a record, or of a reference to one. Signals and addresses have none. */
export function recordIdOf(value: unknown): number | undefined {
  return storedRecord.safeParse(value).data?.id;
}

/** Each record's own marking, or else its sources' default. A record with neither is absent. */
export function markingsOf({ db, principal }: View, ids: number[]): Map<number, Tlp> {
  const rows = db.all<{ id: number; own: Tlp | null; fallback: Tlp | null }>(sql`
    SELECT r.id, r.data ->> 'tlp' AS own, source.data ->> 'default_tlp' AS fallback
    FROM records r
    LEFT JOIN links l ON l.from_id = r.id AND l.kind = 'source' AND ${inScope(principal, 'l')}
    LEFT JOIN records source ON source.id = l.to_id
    WHERE r.id IN ${listOf(ids)}`);
  const markings = new Map<number, Tlp>();
  for (const [id, ofRecord] of Map.groupBy(rows, (row) => row.id)) {
    if (!ofRecord.some(({ own, fallback }) => own ?? fallback)) continue;
    // One source's open default does not open what another source says of the same entry.
    const tlp = strictestTlp(ofRecord.map(({ own, fallback }) => own ?? fallback ?? UNMARKED_TLP));
    if (tlp) markings.set(id, tlp);
  }
  return markings;
}

export function withSourceDefaults(view: View, records: Fields[]): Fields[] {
  const unmarked = records.flatMap((record) => (record.tlp ? [] : (recordIdOf(record) ?? [])));
  const markings = markingsOf(view, unmarked);
  return records.map((record) => {
    const id = recordIdOf(record);
    const tlp = id === undefined ? undefined : markings.get(id);
    return tlp ? { ...record, tlp } : record;
  });
}
