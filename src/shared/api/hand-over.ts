import { z } from 'zod';
import { optionalText, optionalTime, prioritySchema, time, tlpSchema } from './basics.ts';

/** Each list holds at most this many rows. Counts are always exact. */
export const HAND_OVER_ROWS = 100;

const moment = z.iso
  .datetime({ offset: true, error: 'It is not a time such as 2026-03-31T06:00:00Z' })
  .overwrite((text) => (Number.isNaN(Date.parse(text)) ? text : new Date(text).toISOString()));

export const periodSchema = z
  .object({
    from: moment.describe('The first moment of the period'),
    to: moment.describe('The first moment after it'),
  })
  .refine(({ from, to }) => from < to, { path: ['to'], error: 'It must be later than the start' });
export type Period = z.infer<typeof periodSchema>;

const noteSchema = z.object({ author: z.string(), created_at: time, text: z.string() });

const alertRowSchema = z.object({
  id: z.int(),
  name: z.string(),
  client: z.string(),
  tlp: tlpSchema,
  priority: prioritySchema,
  status: z.string(),
  created_at: optionalTime,
  assignee: optionalText,
  snoozed_until: optionalTime,
  closed_at: optionalTime,
  closed_by: optionalText,
  reason: optionalText,
  last_note: noteSchema.nullable(),
});
export type HandOverAlert = z.infer<typeof alertRowSchema>;

const alertListSchema = z
  .object({
    total: z.int(),
    by_priority: z.record(prioritySchema, z.int()),
    data: z.array(alertRowSchema).describe(`The ${HAND_OVER_ROWS} most urgent`),
  })
  .meta({ id: 'HandOverAlerts' });
export type HandOverAlerts = z.infer<typeof alertListSchema>;

export const takedownRowSchema = z.object({
  id: z.int(),
  name: z.string(),
  client: z.string(),
  tlp: tlpSchema,
  status: z.string(),
  created_at: optionalTime,
  target: optionalText,
  provider: optionalText,
  provider_reference: optionalText,
});
export type HandOverTakedown = z.infer<typeof takedownRowSchema>;

export const handOverSchema = z
  .object({
    from: time,
    to: time,
    prepared_at: time.describe('What is still open is as of this moment'),
    prepared_by: z.string(),
    clients: z.array(z.string()).describe('Whose alerts it covers'),
    tlp: tlpSchema.describe('The strictest marking of a listed ticket, and at least AMBER'),
    opened: alertListSchema.describe('Raised in the period, whatever their status now'),
    closed: alertListSchema
      .extend({ by_reason: z.array(z.object({ reason: optionalText, count: z.int() })) })
      .describe('Resolved in the period, and not reopened since'),
    open: alertListSchema.describe('New or acknowledged, and not snoozed'),
    snoozed: alertListSchema,
    pending: alertListSchema.describe('Waiting on a takedown'),
    takedowns: z.object({ total: z.int(), data: z.array(takedownRowSchema) }),
    time_to_acknowledge: z.object({
      count: z.int().describe('Alerts first acknowledged, or resolved outright, in the period'),
      median_seconds: z.number().nullable(),
      p90_seconds: z.number().nullable(),
    }),
  })
  .meta({ id: 'HandOver' });
export type HandOver = z.infer<typeof handOverSchema>;
