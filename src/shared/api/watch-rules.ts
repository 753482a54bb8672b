import { z } from 'zod';
import { ALERT_SUBCATEGORIES } from '../alert-subcategories.ts';
import {
  anyCase,
  namedSchema,
  optionalText,
  optionalTime,
  prioritySchema,
  time,
} from './basics.ts';

/** How many unresolved alerts one rule can add in a day. */
export const DAILY_CAP = 20;

const clientId = z.coerce.number().int().optional().describe('Whose rules; by default your own');
export const watchRuleQuerySchema = z.object({ client_id: clientId });

const filter = z.string().trim().min(1, 'A rule needs a filter');

const writtenFields = z.strictObject({
  name: z.string().trim().min(1, 'A rule needs a name').max(100, 'Use at most 100 characters'),
  filter: filter.describe('A filter on signals'),
  subcategory: z.enum(ALERT_SUBCATEGORIES),
  priority: anyCase(prioritySchema),
  is_enabled: z.boolean(),
});

export const newWatchRuleSchema = writtenFields
  .extend({ is_enabled: z.boolean().default(true) })
  .meta({ id: 'NewWatchRule' });
export type NewWatchRule = z.infer<typeof newWatchRuleSchema>;

export const watchRuleChangeSchema = writtenFields.partial().meta({ id: 'WatchRuleChange' });
export type WatchRuleChange = z.infer<typeof watchRuleChangeSchema>;

export const watchRuleSchema = z
  .object({
    ...writtenFields.shape,
    id: z.string(),
    is_built_in: z.boolean(),
    description: optionalText,
    author: optionalText.describe('Who last changed it'),
    updated_at: optionalTime,
    alerts: z.int().describe('How many it has raised'),
    alerts_filter: z.string().describe('The filter that lists its alerts'),
    is_capped: z.boolean().describe('It matched more today than it may raise'),
  })
  .meta({ id: 'WatchRule' });
export type WatchRule = z.infer<typeof watchRuleSchema>;

export const watchRulesSchema = z.object({
  data: z.array(watchRuleSchema),
  total: z.int(),
  clients: z.array(namedSchema).describe('Those you work for'),
});
export type WatchRules = z.infer<typeof watchRulesSchema>;

export const rulePreviewRequestSchema = z.strictObject({
  filter,
  id: z.string().optional().describe('The rule being edited, whose alerts are not raised again'),
});

export const rulePreviewSchema = z
  .object({
    matches: z.int().describe('Among all stored signals. Exact up to 10,000'),
    recent: z.int().describe("The matches since the profile's `alerts_since`"),
    alerts_since: optionalTime,
    alerts: z.int().describe('How many saving it would raise, besides a notice of the cap'),
    groups: z.int().describe('How many groups of the queue those alerts make'),
    newest: z.array(
      z.object({ id: z.string(), title: z.string(), timestamp: time, passage: z.string() }),
    ),
  })
  .meta({ id: 'WatchRulePreview' });
export type RulePreview = z.infer<typeof rulePreviewSchema>;
