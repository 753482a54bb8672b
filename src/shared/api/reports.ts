import { z } from 'zod';
import { REPORT_KINDS } from '../report-kinds.ts';
import { optionalText, referenceList, textList } from './basics.ts';
import { indicatorSchema } from './indicators.ts';
import { extrasSchema, recordFields, relevancySchema, userStateSchema } from './record.ts';

export const reportFields = recordFields.extend({
  status: z.enum(['published']).default('published'),
  category: optionalText,
  category_reason: optionalText.describe('The rule behind the category; null if it was stated'),
  product_type: optionalText,
  author: optionalText.describe('Who wrote or promoted it in Watchfloor'),
  analysts_note: optionalText,
  tags: textList,
  indicators: z.array(indicatorSchema).default([]),
  iocs: z.string().default('').describe("The indicators' values, one a line"),
  url: optionalText,
  references: textList,
});

export const rawReportFields = reportFields.extend({
  information_reliability_score: optionalText,
  attack_vector: textList.describe('How the attack reached its victims, such as Email'),
});

/** Finished or raw intelligence, as the API serves it. */
export const reportSchema = rawReportFields.extend({
  ...relevancySchema.shape,
  ...extrasSchema.shape,
  collection: z.enum(REPORT_KINDS),
  user_state: userStateSchema,
  sources: referenceList,
  threat_actors: referenceList,
  malware_kits: referenceList,
  vulnerabilities: referenceList,
  attcks: referenceList,
  technologies: referenceList,
  industries: referenceList,
  locations: referenceList,
  companies: referenceList,
  raw_intel: referenceList.describe('What it was promoted from'),
  finished_intel: referenceList.describe('What it was promoted to'),
});
export type Report = z.infer<typeof reportSchema>;
