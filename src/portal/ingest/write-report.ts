import { randomUUID } from 'node:crypto';
import { ApiError } from '#shared/api-error.ts';
import { indicatorSchema, type Indicator } from '#shared/api/indicators.ts';
import { REPORT_LIMITS, type GradeChange, type ReportChange } from '#shared/api/report-writes.ts';
import { rawReportFields } from '#shared/api/reports.ts';
import { indicatorsTyped } from '#shared/report-indicators.ts';
import type { Collection } from '../collections/collection.ts';
import { finishedIntelligence, rawIntelligence } from '../collections/reports.ts';
import { assertVersion, fieldsOf, findByIdentity, getRecord } from '../store/records.ts';
import { reserveRecord, type Fields, type RecordRow } from '../store/records.ts';
import { assertMayChange, assertMayWrite, COMMON, narrowedTo, type View } from '../store/scope.ts';
import { saveEdit, type EditedEntry } from './analyst-version.ts';
import { entryWithId } from './edit-links.ts';
import { allLinksOf, relateTo } from './report-links.ts';

/** The report that a write was to, and whose it is. */
export interface Written {
  id: number;
  owner: number;
}

interface Target {
  id: string;
  version: number | undefined;
}

export function writeReport(view: View, change: ReportChange): Written {
  assertMayWrite(view.principal, finishedIntelligence);
  const report = beginReport(view, view.principal.clientId, `analyst:${randomUUID()}`);
  const { added } = relateTo(narrowedTo(view, report.owner), report.id, change.related ?? []);
  const fields = { ...firstFields(view), ...changedFields(change, []) };
  saveEdit(view.db, report, { fields, added });
  return report;
}

export function editReport(view: View, target: Target, change: ReportChange): Written {
  const row = reportToChange(view, finishedIntelligence, target);
  const fields = changedFields(change, rawReportFields.parse(fieldsOf(row)).indicators);
  const links = change.related && relateTo(narrowedTo(view, row.owner), row.id, change.related);
  saveEdit(view.db, entryWithId(view, row.id), { fields, ...links });
  return row;
}

export function gradeReport(view: View, target: Target, fields: GradeChange): void {
  const row = reportToChange(view, rawIntelligence, target);
  saveEdit(view.db, entryWithId(view, row.id), { fields });
}

/** A raw item has one finished report for each client. Promoting it again only changes the note. */
export function promoteReport(view: View, id: string, note: string | null | undefined): Written {
  const raw = getRecord(view, rawIntelligence, id);
  assertMayWrite(view.principal, finishedIntelligence);
  // What belongs to a client stays with that client, whoever promotes it.
  const owner = raw.owner === COMMON ? view.principal.clientId : raw.owner;
  const report = beginReport(view, owner, `promoted:${raw.id}`);
  if (findByIdentity(view.db, report, report.identity)) {
    if (note) saveEdit(view.db, report, { fields: { analysts_note: note } });
    return report;
  }
  saveEdit(view.db, report, {
    fields: { ...firstFields(view), ...promotedFields(raw, note) },
    added: [...allLinksOf(narrowedTo(view, owner), raw.id), { kind: 'concerns', id: raw.id }],
  });
  return report;
}

/** What an analyst writes is the client's own, even if an administrator writes it. */
function beginReport(view: View, owner: number, identity: string): EditedEntry {
  const place = { collection: 'finished_intel', owner } as const;
  return entryWithId(view, reserveRecord(view.db, place, identity).id);
}

function firstFields({ principal }: View): Fields {
  const now = new Date().toISOString();
  return { author: principal.name, created_at: now, published_at: now };
}

function promotedFields(raw: RecordRow, note: string | null | undefined): Fields {
  const report = rawReportFields.parse(fieldsOf(raw));
  const { name, description, tlp, tags, indicators, url, references } = report;
  return {
    name,
    description,
    tlp,
    tags,
    indicators,
    url,
    references,
    published_at: report.published_at ?? report.created_at,
    category: report.category_reason ? null : report.category,
    analysts_note: note ?? report.analysts_note,
  };
}

function reportToChange(view: View, collection: Collection, { id, version }: Target): RecordRow {
  const row = getRecord(view, collection, id);
  assertMayWrite(view.principal, finishedIntelligence);
  assertMayChange(view.principal, row.owner);
  assertVersion(row, version);
  return row;
}

function changedFields(change: ReportChange, known: Indicator[]): Fields {
  const { iocs, ioc_types: chosenTypes, related: _related, ...fields } = change;
  if (iocs === undefined) return fields;

  const indicators = indicatorsTyped(iocs, known, chosenTypes);
  if (iocs.trim() && indicators.length === 0) {
    throw new ApiError('ValidationError', 'iocs: The text holds no indicator');
  }
  if (indicators.length > Math.max(REPORT_LIMITS.indicators, known.length)) {
    throw new ApiError('LimitExceeded', 'The report is over the limit of 10,000 indicators.');
  }
  return { ...fields, indicators: indicators.map((each) => indicatorSchema.parse(each)) };
}
