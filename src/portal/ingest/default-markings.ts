import { z } from 'zod';
import { strictestTlp, tlpSchema, UNMARKED_TLP, type Tlp } from '#shared/api/basics.ts';
import type { Database } from '../store/database.ts';
import { survivorOf } from '../store/links.ts';
import type { Fields } from '../store/records.ts';
import { sql } from '../store/sql.ts';
import { deriveEntry } from './derive.ts';

const markedSchema = z.looseObject({ tlp: tlpSchema, tlp_is_default: z.boolean().optional() });
const markedReportSchema = markedSchema.extend({ indicators: z.array(markedSchema).default([]) });

export function defaultTlpOf(db: Database, sourceId: number): Tlp {
  const source = db.get<{ tlp: Tlp | null }>(sql`
    SELECT data ->> 'default_tlp' AS tlp FROM records WHERE id = ${survivorOf(sourceId)}`);
  return source?.tlp ?? UNMARKED_TLP;
}

/** Marks what a report left unmarked. Each such place is flagged, so that it can be marked again. */
export function withDefaultTlp(fields: Fields, fallback: Tlp): Fields {
  const report = markedReportSchema.parse(fields);
  const stated = report.tlp_is_default ? null : report.tlp;
  const indicators = report.indicators.map((indicator) => {
    const own = indicator.tlp_is_default ? null : (indicator.tlp ?? stated);
    if (own) return { ...indicator, tlp: own };
    return { ...indicator, tlp: strictestTlp([fallback, stated]), tlp_is_default: true };
  });
  const tlp = stated ?? strictestTlp([fallback, ...indicators.map((each) => each.tlp)]);
  return { ...report, indicators, tlp, tlp_is_default: !stated };
}

/** Brings a source's stored reports in line with its default marking. */
export function markAgain(db: Database, sourceId: number): void {
  const fallback = defaultTlpOf(db, sourceId);
  const versions = db.all<{ id: number; recordId: number; fields: string }>(sql`
    SELECT v.id, v.record_id AS recordId, v.fields FROM links l
    JOIN versions v ON v.id = l.version_id
    WHERE l.to_id = ${survivorOf(sourceId)} AND l.kind = 'source'
      AND v.fields ->> 'tlp_is_default' IS NOT NULL`);
  for (const { id, recordId, fields } of versions) {
    const marked = JSON.stringify(withDefaultTlp(JSON.parse(fields), fallback));
    if (marked === fields) continue;
    db.run(sql`UPDATE versions SET fields = ${marked} WHERE id = ${id}`);
    deriveEntry(db, recordId);
  }
}
