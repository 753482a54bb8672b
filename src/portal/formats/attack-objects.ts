import { z } from 'zod';
import { textList } from '#shared/api/basics.ts';
import type { EntryStatus } from '#shared/api/catalogue.ts';
import { dateSchema } from './reading/dates.ts';
import { nameSchema, proseSchema } from './reading/text-schemas.ts';

const ATTACK_SOURCE = /^mitre-(?:(?:mobile|ics|pre)-)?attack$/;

const lifecycle = {
  id: z.string(),
  revoked: z.boolean().optional(),
  x_mitre_deprecated: z.boolean().optional(),
};

export const attackObjectSchema = z.object({
  ...lifecycle,
  type: z.string(),
  name: nameSchema,
  description: proseSchema,
  created: dateSchema().optional(),
  modified: dateSchema().optional(),
  external_references: z
    .array(z.object({ source_name: z.string(), external_id: proseSchema, url: proseSchema }))
    .default([]),
  kill_chain_phases: z
    .array(z.object({ kill_chain_name: z.string(), phase_name: z.string() }))
    .default([]),
  aliases: textList,
  x_mitre_aliases: textList,
  x_mitre_domains: textList,
  x_mitre_platforms: textList,
  x_mitre_shortname: z.string().optional(),
  tactic_refs: textList,
});
export type AttackObject = z.infer<typeof attackObjectSchema>;

export const relationshipSchema = z.object({
  ...lifecycle,
  relationship_type: z.string(),
  source_ref: z.string(),
  target_ref: z.string(),
});
export type Relationship = z.infer<typeof relationshipSchema>;

export function statusOf(object: AttackObject | Relationship): EntryStatus {
  if (object.revoked) return 'revoked';
  return object.x_mitre_deprecated ? 'deprecated' : 'live';
}

/** The reference that holds the object's ATT&CK id and page. It is not always the first. */
export function ownReference(
  object: AttackObject,
): AttackObject['external_references'][number] | undefined {
  return object.external_references.find(({ source_name }) => ATTACK_SOURCE.test(source_name));
}

/** `mitre-attack` is the Enterprise kill chain; `mitre-ics-attack` belongs to `ics-attack`. */
export function domainOfKillChain(killChain: string): string {
  return killChain === 'mitre-attack' ? 'enterprise-attack' : killChain.replace(/^mitre-/, '');
}

/** Drops ATT&CK's citation markers and markup. The cited pages are kept as references. */
export function plainDescription(description: string | undefined): string | undefined {
  return description
    ?.replace(/ ?\(Citation: (?:[^()]|\([^()]*\))*\)/g, '')
    .replace(/\[([^[\]]+)\]\(https?:[^()\s]*\)/g, '$1')
    .replace(/<\/?code>|^#{1,6} |\*\*/gm, '')
    .replace(/`([^`\n]*)`/g, '$1')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .trim();
}
