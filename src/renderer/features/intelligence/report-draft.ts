import { z } from 'zod';
import { labelOf } from '#renderer/entities/entity-kinds.ts';
import { referenceSchema, tlpSchema, type Reference } from '#shared/api/basics.ts';
import { INDICATOR_TYPES } from '#shared/api/indicators.ts';
import type { ReportChange } from '#shared/api/report-writes.ts';
import type { Report } from '#shared/api/reports.ts';
import { defangIndicator } from '#shared/defang.ts';

const draftSchema = z.object({
  name: z.string(),
  description: z.string(),
  analysts_note: z.string(),
  /** Null leaves it to the rules. */
  category: z.string().nullable(),
  tlp: tlpSchema,
  iocs: z.string(),
  ioc_types: z.record(z.string(), z.enum(INDICATOR_TYPES)),
  related: z.array(referenceSchema.pick({ id: true, collection: true, name: true })),
});
/** A report as the form holds it. */
export type Draft = z.infer<typeof draftSchema>;

/** An edit is kept with what it started from, so that only its own changes are saved later. */
export const writingSchema = z.object({
  first: draftSchema,
  draft: draftSchema,
  version: z.int().optional(),
});
export type Writing = z.infer<typeof writingSchema>;

export function draftOf(report: Report | undefined, related: Reference[]): Draft {
  return {
    name: report?.name ?? '',
    description: report?.description ?? '',
    analysts_note: report?.analysts_note ?? '',
    category: report?.category_reason === null ? report.category : null,
    // A new report starts restricted, so that nothing is shared by oversight.
    tlp: report ? report.tlp : 'AMBER',
    iocs: report?.indicators.map(({ value }) => defangIndicator(value)).join('\n') ?? '',
    ioc_types: {},
    related: related.map((entry) => ({ ...entry, name: labelOf(entry) })),
  };
}

export function requestFor({ related, ...fields }: Draft): ReportChange {
  return { ...fields, related: related.map(({ id }) => id) };
}

/** Only what was changed, so that a source's or a colleague's update to the rest still shows. */
export function changesBetween(first: Draft, last: Draft): ReportChange {
  const before = new Map(Object.entries(requestFor(first)));
  const changed = Object.entries(requestFor(last)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
  );
  return Object.fromEntries(changed);
}
