import { z } from 'zod';
import { optionalText, tlpSchema } from './basics.ts';

export const INDICATOR_TYPES = [
  'ipv4',
  'ipv6',
  'domain',
  'url',
  'email',
  'md5',
  'sha1',
  'sha256',
  'cve',
  'filename',
] as const;
export type IndicatorType = (typeof INDICATOR_TYPES)[number];

/** One indicator in a report. Its value is the real one, never defanged. */
export const indicatorSchema = z.object({
  type: z.enum([...INDICATOR_TYPES, 'other']),
  value: z.string(),
  source_type: optionalText.describe("The source's own word for an `other`, such as `mutex`"),
  comment: optionalText,
  tlp: tlpSchema,
  tlp_is_default: z.boolean().optional().describe("It came unmarked, so has its source's default"),
  to_ids: z.boolean().optional().describe('Whether its source thinks it fit for detection'),
});
export type Indicator = z.infer<typeof indicatorSchema>;
