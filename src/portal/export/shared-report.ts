import { referenceList, type Tlp } from '#shared/api/basics.ts';
import { recordFields } from '#shared/api/record.ts';
import { textOf } from '#shared/properties.ts';
import { unique } from '#shared/words.ts';
import { SUBJECTS } from '../collections/tickets.ts';
import { detailFields, SUBJECT_LINKS, subjectSchema } from '../formats/exchange/export-details.ts';
import type { ExportDetails, LinkedSubject, Subject } from '../formats/exchange/export-details.ts';
import { latest } from '../formats/format.ts';
import { ANALYST } from '../ingest/derive.ts';
import type { Fields } from '../store/records.ts';
import { inScope, type View } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import { markingsOf } from './entry-markings.ts';
import { indicatorsOf, ownTlpOf, type MarkedIndicator } from './record-indicators.ts';

/** A report or an alert, as both STIX and MISP need it. */
export interface SharedReport {
  name: string;
  description: string | null;
  tlp: Tlp;
  created: string;
  modified: string;
  published: string;
  indicators: MarkedIndicator[];
  details: ExportDetails;
}

export function sharedReportOf(view: View, record: Fields): SharedReport {
  const { id, name, description, ...dates } = recordFields.parse(record);
  const created = dates.created_at ?? dates.published_at ?? new Date().toISOString();
  return {
    name,
    description: description?.trim() || null,
    tlp: ownTlpOf(record),
    created,
    modified: latest([created, dates.updated_at ?? undefined]),
    published: dates.published_at ?? created,
    indicators: indicatorsOf(record),
    details: {
      ...(record.collection === 'incidents'
        ? alertDetails(id, record)
        : reportDetails(view, id, record)),
      subjects: linkedSubjects(view, id, subjectIdsOf(record)),
    },
  };
}

type OwnDetails = Omit<ExportDetails, 'subjects'>;

function reportDetails(view: View, id: number, report: Fields): OwnDetails {
  // A category that a rule gave will be given again, with its reason.
  const category = report.category_reason ? null : report.category;
  const identity = identityOf(view, id);
  // It holds the id of a raw item, which another client or workspace may have promoted too.
  const isPromoted = /^promoted:\d+$/.test(identity);
  return {
    collection: report.collection === 'finished_intel' ? 'finished_intel' : 'raw_intel',
    identity: isPromoted ? `${identity}:${textOf(report, 'created_at')}` : identity,
    fields: detailFields.parse({ ...report, category }),
  };
}

/** To anyone else, our alert is raw intelligence. */
function alertDetails(id: number, alert: Fields): OwnDetails {
  const priority = `priority:${textOf(alert, 'priority')}`;
  const tags = [priority, textOf(alert, 'subcategory') ?? []].flat();
  return {
    collection: 'raw_intel',
    identity: `alert:${id}:${textOf(alert, 'created_at')}`,
    alert_id: id,
    fields: detailFields.parse({
      ...alert,
      author: null,
      category: null,
      product_type: 'Alert',
      tags,
    }),
  };
}

function subjectIdsOf(record: Fields): number[] {
  const related = Object.keys(SUBJECTS).flatMap((name) => referenceList.parse(record[name]));
  return unique(related.map(({ id }) => id));
}

function linkedSubjects(view: View, recordId: number, ids: number[]): LinkedSubject[] {
  const links = view.db.all<{ id: number; kind: string }>(sql`
    SELECT l.to_id AS id, l.kind FROM links l
    WHERE l.from_id = ${recordId} AND ${inScope(view.principal, 'l')}`);
  const byTarget = Map.groupBy(links, ({ id }) => id);
  return ids.map((id) => {
    const kinds = new Set(byTarget.get(id)?.map(({ kind }) => kind));
    return { ...subjectOf(view, id), link: SUBJECT_LINKS.find((kind) => kinds.has(kind)) };
  });
}

/** The id must come from a record that was served to this caller. */
export function subjectOf(view: View, id: number): Subject {
  const row = view.db.one<Fields>(sql`
    SELECT collection, name, external_id FROM records WHERE id = ${id}`);
  const tlp = markingsOf(view, [id]).get(id);
  return subjectSchema.parse({ ...row, tlp, identity: identityOf(view, id) });
}

/** A merged entry goes by what its best source calls it, which others are likeliest to know. */
function identityOf({ db, principal }: View, id: number): string {
  const row = db.get<{ identity: string | null }>(sql`
    SELECT r.identity FROM records r JOIN versions v ON v.record_id = r.id
    WHERE (r.id = ${id} OR r.merged_into = ${id}) AND ${inScope(principal, 'v')}
    ORDER BY v.source = ${ANALYST.key}, v.precedence DESC, r.identity LIMIT 1`);
  return row?.identity ?? `record:${id}`;
}
