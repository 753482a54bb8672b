import { z } from 'zod';
import { optionalText, optionalTime, prioritySchema, textList, time, tlpSchema } from './basics.ts';
import { recordFields } from './record.ts';
import { RISK_TYPES } from './signals.ts';

const riskType = z.enum(RISK_TYPES);

/** What one credential signal says about an account. */
const leakSchema = z.object({
  signal_id: z.string(),
  url: optionalText,
  site: optionalText,
  leaked_password: optionalText.describe('Masked'),
  hash: optionalText,
  risk_type: riskType.nullable(),
  source: optionalText,
  tlp: tlpSchema,
  leaked_at: time,
  undated: z.boolean().describe('`leaked_at` is only when it was imported'),
  recorded_at: time.describe('The leaks of one import share it'),
  novelty: z
    .enum(['new', 'seen_before', 'after_reset', 'no_password'])
    .describe('`after_reset` is a password seen before, in a leak dated after a reset'),
});
export type Leak = z.infer<typeof leakSchema>;

export const identityFields = recordFields.extend({
  identity: z.string().describe('Its name, to be matched whole'),
  username: z.string(),
  kind: z
    .enum(['staff', 'site_user'])
    .describe('Its address is in one of your domains, or only the site is'),
  status: z.enum(['exposed', 'reset', 'address_only']),
  priority: prioritySchema,
  reset_at: optionalTime,
  reset_by: optionalText,
  leaks: z.array(leakSchema).describe('In the order of their import'),
  leak_count: z.int(),
  password_count: z.int().describe('Different passwords'),
  latest_novelty: leakSchema.shape.novelty.describe('The gravest in its latest import'),
  sites: textList,
  risk_types: z.array(riskType),
  first_seen_at: time,
  last_seen_at: time,
});
export type Identity = z.infer<typeof identityFields>;

export const passwordResetSchema = z.strictObject({
  password_reset: z.boolean().describe('False takes the mark back'),
});
