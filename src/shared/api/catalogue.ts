import { z } from 'zod';
import { baseScoreSchema, CVSS_VERSIONS, cvssScoreSchema, HEADLINE_RULE } from '../cvss.ts';
import {
  optionalText,
  optionalTime,
  prioritySchema,
  referenceList,
  textList,
  tlpSchema,
} from './basics.ts';
import { extrasSchema, recordFields, relevancySchema } from './record.ts';

export const ENTRY_STATUSES = ['live', 'revoked', 'deprecated', 'unconfirmed'] as const;
export type EntryStatus = (typeof ENTRY_STATUSES)[number];
export const CAPABILITIES = ['low', 'normal', 'high', 'advanced'] as const;

export const entryFields = recordFields.extend({
  status: z.enum(ENTRY_STATUSES).default('live'),
  aliases: textList,
  url: optionalText,
  references: textList,
});

export const threatActorFields = entryFields.extend({
  threat_actor_capability: z.enum(CAPABILITIES).nullable().default(null),
  threat_actor_intent: optionalText,
  threat_actor_motivation: optionalText,
});

export const malwareKitFields = entryFields.extend({
  type: optionalText,
  stage: optionalText,
  platforms: textList,
});

export const techniqueFields = entryFields.extend({
  mitre_kill_chain: textList.describe('The names of its tactics'),
  domains: textList,
  platforms: textList,
});

export const tacticFields = entryFields.extend({
  domains: textList,
  position: z.int().nullable().default(null).describe('Its column in the matrix, from 0'),
});

const probability = z.number().min(0).max(1).nullable().default(null);
const affectedSchema = z.object({ vendor: z.string(), product: optionalText });

export const vulnerabilityFields = entryFields.extend({
  title: optionalText,
  type: optionalText,
  scores: z.array(cvssScoreSchema).default([]).describe('Every CVSS score, the one shown first'),
  cvss: baseScoreSchema.nullable().default(null).describe(HEADLINE_RULE),
  cvss_version: z.enum(CVSS_VERSIONS).nullable().default(null),
  cvss_scorer: optionalText,
  cvss3: baseScoreSchema.nullable().default(null).describe('The first version 3 score'),
  epss: probability.describe('The chance of exploitation in the next 30 days, from 0 to 1'),
  epss_percentile: probability,
  epss_date: optionalTime,
  priority: prioritySchema.nullable().default(null),
  disclosed_at: optionalTime,
  poc_link: optionalText,
  cwes: textList,
  affected: z.array(affectedSchema).default([]),
  known_exploited: z.boolean().default(false),
  ransomware_use: z.boolean().default(false),
  kev_added_at: optionalTime.describe('When CISA listed it, which is not when it was disclosed'),
  kev_due_at: optionalTime,
  required_action: optionalText,
});

export const sourceFields = entryFields.extend({
  type: optionalText,
  reliability: optionalText.describe('A letter or number, a dash and a description'),
  default_tlp: tlpSchema.describe('The marking for what it publishes with none'),
  notice: optionalText.describe("The publisher's copyright or licence notice"),
});

export const technologyFields = entryFields.extend({ vendor: optionalText, product: optionalText });

const served = {
  ...relevancySchema.shape,
  ...extrasSchema.shape,
  sources: referenceList,
  replaced_by: referenceList,
};

const threatActorSchema = threatActorFields.extend({
  ...served,
  collection: z.literal('threat_actors'),
  locations: referenceList,
});
export type ThreatActor = z.infer<typeof threatActorSchema>;

export const vulnerabilitySchema = vulnerabilityFields.extend({
  ...served,
  collection: z.literal('vulnerabilities'),
  incidents: referenceList,
});
export type Vulnerability = z.infer<typeof vulnerabilitySchema>;

/** Any catalogue entry, as the API serves it. */
export const entitySchema = z.discriminatedUnion('collection', [
  threatActorSchema,
  vulnerabilitySchema,
  malwareKitFields.extend({ ...served, collection: z.literal('malware_kits') }),
  techniqueFields.extend({ ...served, collection: z.literal('attcks'), parents: referenceList }),
  sourceFields.extend({ ...served, collection: z.literal('sources'), companies: referenceList }),
  entryFields.extend({
    ...served,
    collection: z.enum([
      'personas',
      'companies',
      'sectors',
      'countries',
      'technologies',
      'tactics',
    ]),
  }),
]);
export type Entity = z.infer<typeof entitySchema>;
export type CatalogueName = Entity['collection'];

/** The relations that a POST or PATCH may send beside an entry's fields, each as a list of ids. */
export const EDITABLE_LINKS = {
  threat_actors: [
    'locations',
    'industries',
    'targeted_locations',
    'technologies',
    'malware_kits',
    'attcks',
    'vulnerabilities',
    'personas',
    'companies',
  ],
  malware_kits: [
    'industries',
    'targeted_locations',
    'technologies',
    'threat_actors',
    'attcks',
    'vulnerabilities',
  ],
  attcks: [],
  vulnerabilities: ['technologies'],
  sources: ['companies'],
  personas: ['threat_actors'],
  companies: ['threat_actors'],
} as const;
export type EditableCatalogue = keyof typeof EDITABLE_LINKS;

export const mergeRequestSchema = z.strictObject({
  id: z.int().describe('The other entry, which is the same thing as this one'),
});
