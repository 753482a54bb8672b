import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { namedSchema, time } from './basics.ts';
import { CLOSING_REASONS, subjectSchema } from './tickets.ts';

export const suppressionSchema = subjectSchema
  .extend({
    id: z.int(),
    client: namedSchema.nullable().describe('Null if portal-wide'),
    reason: z.enum(CLOSING_REASONS),
    author: z.string(),
    alert_id: z.int().nullable().describe('The alert that led to it, if you may see that alert'),
    created_at: time,
    findings: z.int().describe('How many of your findings it is keeping from being alerts'),
  })
  .meta({ id: 'Suppression' });
export type Suppression = z.infer<typeof suppressionSchema>;

export const suppressionsSchema = z.object({ data: z.array(suppressionSchema), total: z.int() });

export const removalSchema = z.object({
  raised: z.int().describe('How many findings that it had held back are now alerts'),
});

export const subjectsRequestSchema = z.strictObject({
  ids: z.array(z.int()).max(LIMITS.bulkItems, 'Ask about at most 10,000 alerts'),
});

export const subjectsSchema = z.object({ data: z.array(subjectSchema) });
