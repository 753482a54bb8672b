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
});
export type Indicator = z.infer<typeof indicatorSchema>;
