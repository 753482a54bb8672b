import { z } from 'zod';
import { optionalText, optionalTime, referenceList, textList, time, tlpSchema } from './basics.ts';

export const signalFields = z.object({
  id: z.string(),
  title: z.string(),
  text: optionalText,
  summary: optionalText,
  ai_summary: optionalText,
  translated_text: optionalText,
  language: optionalText,
  timestamp: time.describe('When the event happened'),
  published_at: optionalTime,
  updated_at: optionalTime,
  ingested_at: time,
  link: optionalText,
  collector: z.string(),
  category: z.string(),
  author: optionalText,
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
