import { z } from 'zod';
import { reliabilitySchema } from '../reliability.ts';
import { unique } from '../words.ts';
import { referenceSchema, TLP_LEVELS } from './basics.ts';
import { INDICATOR_TYPES } from './indicators.ts';

export const REPORT_LIMITS = { title: 500, text: 1_000_000, indicators: 10_000, related: 1000 };

const NEEDS_TITLE = 'A report needs a title';

const prose = z
  .string()
  .trim()
  .max(REPORT_LIMITS.text, 'The text is over the limit of 1,000,000 characters')
  .nullable()
  .transform((text) => text || null);

/** What an analyst can change in a finished report. What is left out is kept. */
export const reportChangeSchema = z
  .strictObject({
    name: z
      .string(NEEDS_TITLE)
      .trim()
      .min(1, NEEDS_TITLE)
      .max(REPORT_LIMITS.title, 'The title is over the limit of 500 characters'),
    description: prose,
    analysts_note: prose,
    category: z.string().trim().max(100).nullable().describe('Null leaves it to the rules'),
    tlp: z.enum(TLP_LEVELS).nullable(),
    iocs: z.string().describe('Any text. Its indicators are found and refanged.'),
    ioc_types: z
      .record(z.string(), z.enum(INDICATOR_TYPES))
      .describe('The type of each ambiguous value in `iocs`, such as `payroll.zip`'),
    related: z.array(z.int()).max(REPORT_LIMITS.related).describe('Ids of catalogue entries'),
  })
  .partial();
export type ReportChange = z.infer<typeof reportChangeSchema>;

export const newReportSchema = reportChangeSchema.extend({
  name: reportChangeSchema.shape.name.unwrap(),
});

const NEEDS_GRADE = 'Expected a grade from 1 to 6';

const assessedFields = z.strictObject({
  information_reliability_score: z
    .union([z.string(), z.int().transform(String)], NEEDS_GRADE)
    .refine((grade) => /^[1-6](?!\d)/.test(grade), NEEDS_GRADE)
    .pipe(reliabilitySchema)
    .nullable(),
  attack_vector: z
    .array(z.string().trim().min(1).max(100, 'An attack vector has at most 100 characters'))
    .max(20, 'A report has at most 20 attack vectors')
    .transform(unique),
});

/** What an analyst can say of a raw item. What is left out is kept. */
export const gradeSchema = assessedFields
  .partial()
  .refine(
    (change) => Object.keys(change).length > 0,
    'Send information_reliability_score or attack_vector',
  );
export type GradeChange = z.infer<typeof gradeSchema>;

export const promotionSchema = z.strictObject({ analysts_note: prose.optional() });

export const relatedEntriesSchema = z.object({ data: z.array(referenceSchema) });
