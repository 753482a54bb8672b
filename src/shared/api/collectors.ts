import { z } from 'zod';
import { optionalText, optionalTime } from './basics.ts';
import { countsSchema, taskSchema } from './tasks.ts';

const MINUTES_IN_30_DAYS = 30 * 24 * 60;

const settingFieldSchema = z.object({
  name: z.string(),
  kind: z.enum(['text', 'address', 'addresses', 'secret', 'number', 'switch']),
  label: z.string(),
  help: optionalText,
  value: z.unknown().describe('For a secret, only whether one is stored'),
  default: z.unknown(),
});
export type SettingField = z.infer<typeof settingFieldSchema>;

export const collectorSchema = z
  .object({
    name: z.string(),
    title: z.string(),
    brings: z.string(),
    sends: z.string().describe('What leaves the machine'),
    terms: z.string().describe('The terms under which the data comes'),
    hosts: z.array(z.string()).describe('Whom it contacts; for administrators'),
    is_public: z.boolean().describe('Part of "Get public intelligence"'),
    enabled: z.boolean(),
    health: z.enum(['off', 'waiting', 'healthy', 'partial', 'failing', 'silent']),
    interval_minutes: z.int(),
    shortest_interval_minutes: z.int(),
    next_run_at: optionalTime,
    last_success_at: optionalTime,
    last_error: optionalText,
    last_note: optionalText.describe('What the last run had to say, short of an error'),
    last_counts: countsSchema.nullable(),
    total_added: z.int(),
    task: taskSchema.nullable().describe('The run in hand'),
    settings: z.array(settingFieldSchema).describe('Empty for anyone but an administrator'),
  })
  .meta({ id: 'Collector' });
export type CollectorStatus = z.infer<typeof collectorSchema>;
export type Health = CollectorStatus['health'];

export const collectorListSchema = z.object({
  data: z.array(collectorSchema),
  total: z.int(),
  can_collect: z.boolean().describe('False in the sample workspace, and with a `refusal`'),
  can_configure: z.boolean(),
  refusal: z.string().nullish().describe("Why the policy of the portal's machine has them all off"),
});
export type CollectorList = z.infer<typeof collectorListSchema>;

export const collectorChangeSchema = z
  .strictObject({
    enabled: z.boolean(),
    interval_minutes: z.int().min(1).max(MINUTES_IN_30_DAYS),
    settings: z
      .record(z.string(), z.unknown())
      .describe('Omitted settings are kept, and null restores the default'),
  })
  .partial()
  .meta({ id: 'CollectorChange' });
export type CollectorChange = z.infer<typeof collectorChangeSchema>;

export function needsAttention({ health }: Pick<CollectorStatus, 'health'>): boolean {
  return health === 'partial' || health === 'failing' || health === 'silent';
}
