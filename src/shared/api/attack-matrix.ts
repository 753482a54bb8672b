import { z } from 'zod';
import { optionalText } from './basics.ts';
import { distinctBy } from '../words.ts';

export const HEATS = ['reporting', 'relevant_actors', 'actors'] as const;
export type Heat = (typeof HEATS)[number];

/** What each heat counts, in the singular and the plural. */
export const HEAT_NOUNS: Record<Heat, readonly [string, string]> = {
  reporting: ['report', 'reports'],
  relevant_actors: ['relevant actor', 'relevant actors'],
  actors: ['actor', 'actors'],
};

/** The records that each heat counts. */
export const HEAT_RECORDS = {
  reporting: { collections: ['finished_intel', 'raw_intel'], filter: '' },
  relevant_actors: { collections: ['threat_actors'], filter: 'status:live relevant:true' },
  actors: { collections: ['threat_actors'], filter: 'status:live' },
} as const;

export const matrixQuerySchema = z.object({
  domain: z.string().optional().describe('Such as `ics-attack`; the default is the first stored'),
  heat: z.enum(HEATS).default('reporting').describe('What to count for each technique'),
});
export type MatrixQuery = z.infer<typeof matrixQuerySchema>;

const entrySchema = z.object({ id: z.int(), name: z.string(), external_id: optionalText });

const subtechniqueSchema = entrySchema.extend({
  count: z.int().describe('The distinct reports or actors linked to any of `counted_ids`'),
  most_in: z
    .enum(['finished_intel', 'raw_intel', 'threat_actors'])
    .describe('The collection that holds most of those'),
  counted_ids: z
    .array(z.int())
    .describe('The technique, its sub-techniques, and the revoked techniques that they replace'),
});
export type MatrixTechnique = z.infer<typeof subtechniqueSchema>;

const cellSchema = subtechniqueSchema.extend({ children: z.array(subtechniqueSchema) });
export type MatrixCell = z.infer<typeof cellSchema>;

const columnSchema = entrySchema.extend({ techniques: z.array(cellSchema) });
export type MatrixColumn = z.infer<typeof columnSchema>;

export const matrixSchema = z
  .object({
    domain: optionalText.describe('Null until ATT&CK is imported'),
    domains: z.array(z.string()),
    heat: z.enum(HEATS),
    tactics: z.array(columnSchema),
  })
  .meta({ id: 'AttackMatrix' });
export type Matrix = z.infer<typeof matrixSchema>;

export const navigatorLayerSchema = z
  .looseObject({ name: z.string(), domain: z.string() })
  .describe('An ATT&CK Navigator layer, in layer format 4.5');

const DOMAIN_NAMES = new Map([
  ['enterprise-attack', 'Enterprise'],
  ['mobile-attack', 'Mobile'],
  ['ics-attack', 'ICS'],
]);

/** MITRE's own domains, in MITRE's order. The Navigator opens no others. */
export const MITRE_DOMAINS = [...DOMAIN_NAMES.keys()];

export function domainName(domain: string): string {
  return DOMAIN_NAMES.get(domain) ?? domain;
}

/** Every technique and sub-technique of a matrix once, though it may be in several columns. */
export function techniquesIn({ tactics }: Matrix): MatrixTechnique[] {
  const cells = tactics.flatMap(({ techniques }) => techniques);
  const all = cells.flatMap((cell) => [cell, ...cell.children]);
  return distinctBy(all, ({ id }) => id);
}
