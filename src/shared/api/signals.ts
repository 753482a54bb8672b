import { z } from 'zod';
import { squash } from '../words.ts';
import { optionalText, optionalTime, referenceList, textList, time, tlpSchema } from './basics.ts';

export const RISK_TYPES = ['admin_account', 'high_risk_url', 'high_risk_host'] as const;

export const RISK_LABELS: Record<(typeof RISK_TYPES)[number], string> = {
  admin_account: 'Admin account',
  high_risk_url: 'High-risk URL',
  high_risk_host: 'High-risk host',
};

const credentialSchema = z.object({
  username: optionalText,
  domain: optionalText,
  hostname: optionalText,
  url: optionalText,
  leaked_password: optionalText.describe('Masked. The password itself is never stored'),
  hash: optionalText.describe("The password's SHA-256, in hexadecimal"),
  risk_type: z.enum(RISK_TYPES).nullable().default(null),
});
export type Credential = z.infer<typeof credentialSchema>;

export const signalFields = z.object({
  id: z.string(),
  title: z.string(),
  text: optionalText,
  summary: optionalText,
  ai_summary: optionalText,
  translated_text: optionalText,
  language: optionalText,
  timestamp: time.describe('When the event happened'),
  undated: z.boolean().default(false).describe('Its timestamp is only when it was first seen'),
  published_at: optionalTime,
  updated_at: optionalTime,
  ingested_at: time,
  link: optionalText,
  collector: z.string(),
  category: z.string(),
  author: optionalText,
  thread: z.object({ title: optionalText, path: optionalText }).nullable().default(null),
  channel: z.object({ title: optionalText }).nullable().default(null),
  credential: credentialSchema.nullable().default(null),
  tags: textList,
  tlp: tlpSchema,
  attributes: z.object({ email: textList, ip: textList, hostname: textList }).prefault({}),
});
export type SignalFields = z.infer<typeof signalFields>;

export const signalSchema = signalFields
  .extend({
    catalog: z.object({
      category: z.string(),
      source: optionalText,
      source_id: z.int().nullable(),
      threatactor: referenceList,
      malwarekit: referenceList,
      vulnerability: referenceList,
      attcks: referenceList,
      technologies: referenceList,
      locations: referenceList,
      industry_sectors: referenceList,
    }),
    raw: z
      .unknown()
      .optional()
      .describe("The source's own JSON; in a list, ask with `include=raw`"),
  })
  .meta({ id: 'Signal' });
export type Signal = z.infer<typeof signalSchema>;

/** A stealer-log record is known by whose account it is. */
export function titleOf({ collector, credential, attributes, title }: SignalFields): string {
  if (squash(collector) !== 'botnetlogparser') return title;
  return attributes.email[0] ?? credential?.username ?? title;
}
