import { z } from 'zod';
import { describeInvalid } from '#shared/api-error.ts';
import { optionalText, optionalTime, textList, tlpSchema } from '#shared/api/basics.ts';
import { REPORT_KINDS } from '#shared/report-kinds.ts';
import type { LinkKind } from '../../collections/collection.ts';
import { UNDATED, type EntryDraft, type Problem } from '../format.ts';
import { SEVERAL_PUBLISHERS, standIn } from './sources.ts';

/** The STIX extension that our exports declare. */
export const WATCHFLOOR_EXTENSION = 'extension-definition--7b0f6c1e-52d4-4a8e-9c37-d1a64e0b93f5';
/** The comment on the MISP attribute that holds the same details. */
export const DETAILS_COMMENT = 'Watchfloor export details';
/** The comment on the MISP attribute that repeats the analyst's note for other tools. */
export const NOTE_COMMENT = "Analyst's note";
/** The tag that names an indicator's type where STIX or MISP has no word for it. */
export const TYPE_TAG = 'watchfloor:type';

const SUBJECT_COLLECTIONS = [
  'sources',
  'threat_actors',
  'malware_kits',
  'attcks',
  'vulnerabilities',
  'technologies',
  'sectors',
  'countries',
  'companies',
] as const;

export const subjectSchema = z.object({
  collection: z.enum(SUBJECT_COLLECTIONS),
  identity: z.string().min(1),
  name: z.string().min(1),
  external_id: optionalText,
  tlp: tlpSchema,
});
export type Subject = z.infer<typeof subjectSchema>;

/** How a report bears on an entry. Where it does so in several ways, the first here is carried. */
export const SUBJECT_LINKS = ['source', 'targets', 'affects', 'mentions'] as const;

const linkedSubjectSchema = subjectSchema.extend({ link: z.enum(SUBJECT_LINKS).optional() });
export type LinkedSubject = z.infer<typeof linkedSubjectSchema>;

export const detailFields = z.object({
  author: optionalText,
  external_id: optionalText,
  category: optionalText,
  product_type: optionalText,
  analysts_note: optionalText,
  information_reliability_score: optionalText,
  tags: textList,
  url: optionalText,
  references: textList,
  created_at: optionalTime,
  updated_at: optionalTime,
  published_at: optionalTime,
});

/** What neither format has an exact place for, so that our exports import again without loss. */
const detailsSchema = z.object({
  collection: z.enum(REPORT_KINDS),
  identity: z.string().min(1),
  alert_id: z.int().optional(),
  fields: detailFields,
  subjects: z.array(linkedSubjectSchema).default([]),
});
export type ExportDetails = z.infer<typeof detailsSchema>;

/** For subjects that state no link, such as an alert's. */
const LINK_KINDS: Partial<Record<Subject['collection'], LinkKind>> = {
  sources: 'source',
  sectors: 'targets',
  countries: 'targets',
  technologies: 'affects',
};

export interface Reading {
  entries: EntryDraft[];
  skipped: Problem[];
}

/** The report that was exported, from its details and the fields that the format itself carried. */
export function exportedReport(
  written: unknown,
  carried: Pick<EntryDraft, 'fields' | 'original'>,
): Reading {
  const { success, data: details, error } = detailsSchema.safeParse(written);
  if (!success) {
    const reason = `Its Watchfloor details are damaged (${describeInvalid(error)})`;
    return { entries: [], skipped: [{ record: String(carried.fields.name), reason }] };
  }
  const report: EntryDraft = {
    collection: details.collection,
    identity: details.identity,
    source: { ...SEVERAL_PUBLISHERS, key: publisherKeyOf(details) },
    copyOf: { alertId: details.alert_id },
    date: details.fields.updated_at ?? UNDATED,
    fields: { ...carried.fields, ...details.fields },
    links: details.subjects.map(({ collection, identity, link }) => ({
      collection,
      identity,
      kind: link ?? LINK_KINDS[collection] ?? 'mentions',
    })),
    original: carried.original,
  };
  return { entries: [...details.subjects.map(exportedSubject), report], skipped: [] };
}

export function exportedSubject(subject: Subject): EntryDraft {
  const { collection, identity, ...fields } = subjectSchema.parse(subject);
  return { ...standIn({ collection, identity }, fields), copyOf: {} };
}

/** Under its publisher's key, a copy is replaced when the publisher's own file arrives. */
function publisherKeyOf({ subjects }: ExportDetails): string {
  const publisher = subjects.find(
    ({ collection, identity }) => collection === 'sources' && identity.startsWith('publisher:'),
  );
  return publisher?.identity ?? SEVERAL_PUBLISHERS.key;
}
