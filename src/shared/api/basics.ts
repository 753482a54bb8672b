import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { PRIORITIES } from '../priority.ts';
import { isTimeZone } from '../time-zone.ts';

export const TLP_LEVELS = ['CLEAR', 'GREEN', 'AMBER', 'AMBER+STRICT', 'RED'] as const;
export type Tlp = (typeof TLP_LEVELS)[number];

/** What unmarked data is treated as, unless its source has a default of its own. */
export const UNMARKED_TLP: Tlp = 'AMBER';

export const time = z.iso.datetime();
export const optionalTime = time.nullable().default(null);
export const optionalText = z.string().nullable().default(null);
export const textList = z.array(z.string()).default([]);
export const prioritySchema = z.enum(PRIORITIES);
export const tlpSchema = z.enum(TLP_LEVELS).nullable().default(null);

/** The least by which one record names another, such as its client. */
export const namedSchema = z.object({ id: z.int(), name: z.string() });

/** An enumeration that a script may send in any letter case. */
export function anyCase<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (typeof value === 'string' ? value.toLowerCase() : value), schema);
}

/** The most restrictive of several markings, or null if there is none. */
export function strictestTlp(markings: (Tlp | null | undefined)[]): Tlp | null {
  return TLP_LEVELS.findLast((level) => markings.includes(level)) ?? null;
}

export function markingOf(tlp: Tlp | null): string {
  return tlp ? `TLP:${tlp}` : 'No TLP marking';
}

export const referenceSchema = z
  .object({
    id: z.int(),
    collection: z.string(),
    name: z.string(),
    external_id: optionalText,
    amount: z.int().default(1).describe('How many records of evidence the link stands for'),
  })
  .meta({ id: 'Reference', description: 'A related record. `include` expands it.' });
export type Reference = z.infer<typeof referenceSchema>;
export const referenceList = z.array(referenceSchema).default([]);

export const listQuerySchema = z.object({
  filter: z.string().default('').describe('Lucene query-string subset'),
  start: z.coerce.number().int().min(0).default(0),
  length: z.coerce
    .number()
    .int()
    .min(0)
    .max(LIMITS.pageLength, 'A page holds at most 1,000 records')
    .default(10),
  sort: z.string().default('').describe('Fields, comma-separated; `-` first for descending'),
  include: z.string().default('').describe('Relations, comma-separated; may be dotted'),
  agg: z.string().default('').describe('Such as `threat_actors(limit:5),published_at(by:month)`'),
  tz: z
    .string()
    .refine(isTimeZone, 'It is not a time zone such as Europe/Berlin')
    .optional()
    .describe('The zone of dates in `filter` and `agg`; the default is UTC'),
  resource_id: z.string().optional().describe('Only the record with this id'),
});
export type ListQuery = z.infer<typeof listQuerySchema>;

export const bucketSchema = z
  .object({ key: z.union([z.string(), z.number(), z.boolean()]), name: z.string(), count: z.int() })
  .meta({ id: 'Bucket' });
export type Bucket = z.infer<typeof bucketSchema>;

export interface Page<Item> {
  data: Item[];
  total: number;
  aggregations: Record<string, Bucket[]>;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({
    data: z.array(item),
    total: z.int().describe('Exact up to 10,000; 10001 means "more"'),
    aggregations: z.record(z.string(), z.array(bucketSchema)).default({}),
  });
}

export const changesSchema = z
  .object({
    data: z.array(
      z.object({
        sequence: z.int(),
        collection: z.string(),
        id: z.int().nullable(),
        action: z.enum(['saved', 'deleted']),
        changed_at: time,
      }),
    ),
    next: z.int().describe('Pass this as `since` to read on'),
    latest: z.int().describe('The end of the log'),
  })
  .meta({ id: 'Changes' });
export type Changes = z.infer<typeof changesSchema>;
