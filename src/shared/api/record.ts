import { z } from 'zod';
import { optionalText, optionalTime, referenceSchema, time, tlpSchema } from './basics.ts';

/** What every catalogue entry, ticket and finding has. */
export const recordFields = z.object({
  id: z.int(),
  collection: z.string(),
  version: z.int().describe('Rises with each change; send it as If-Match'),
  name: z.string(),
  description: optionalText,
  external_id: optionalText,
  tlp: tlpSchema,
  created_at: optionalTime,
  updated_at: optionalTime,
  published_at: optionalTime,
});

/** What the caller alone has done with a ticket. */
export const userStateSchema = z.object({ read: z.boolean() }).default({ read: false });
export const UNREAD = 'user_state.read:false';

const EVIDENCE_KINDS = ['stated', 'reports', 'victims'] as const;

/** A sector, location or technology that a record is known to target. */
const targetSchema = referenceSchema
  .pick({ id: true, collection: true, name: true })
  .extend({
    matches: z.boolean().describe("Whether it matches the caller's profile"),
    evidence: z.array(z.object({ kind: z.enum(EVIDENCE_KINDS), count: z.int() })),
  })
  .meta({ id: 'Target' });
export type Target = z.infer<typeof targetSchema>;

/** An empty list means that there is no targeting data, which is not the same as no match. */
export const relevancySchema = z.object({
  relevant_locations: z.array(targetSchema).default([]),
  relevant_technologies: z.array(targetSchema).default([]),
  relevant_industry_sectors: z.array(targetSchema).default([]),
});
export type Relevancy = z.infer<typeof relevancySchema>;

const sourceVersionSchema = z
  .object({
    record_id: z.int().describe("Differs from the entry's id if it came in by a merge"),
    source: z.string(),
    source_key: z.string(),
    source_date: time,
    fields: z.record(z.string(), z.unknown()),
    original: z.unknown(),
  })
  .meta({ id: 'SourceVersion' });
export type SourceVersion = z.infer<typeof sourceVersionSchema>;

/** What `include=context,editable,versions` adds. */
export const extrasSchema = z.object({
  context: z.record(z.string(), z.int()).optional().describe('Related records, by relation'),
  editable: z.boolean().optional().describe('Whether the caller may change it'),
  versions: z.array(sourceVersionSchema).optional(),
});
