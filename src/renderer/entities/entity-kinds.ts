import type { IconName } from '@blueprintjs/core';
import type { Reference } from '#shared/api/basics.ts';
import type { CatalogueName } from '#shared/api/catalogue.ts';

interface EntityKind {
  label: string;
  plural: string;
  icon: IconName;
}

export const ENTITY_KINDS: Record<CatalogueName, EntityKind> = {
  threat_actors: { label: 'Threat Actor', plural: 'Threat Actors', icon: 'people' },
  malware_kits: { label: 'Malware Kit', plural: 'Malware Kits', icon: 'bug' },
  attcks: { label: 'ATT&CK', plural: 'ATT&CK', icon: 'grid-view' },
  tactics: { label: 'Tactic', plural: 'Tactics', icon: 'column-layout' },
  vulnerabilities: { label: 'Vulnerability', plural: 'Vulnerabilities', icon: 'shield' },
  sources: { label: 'Source', plural: 'Sources', icon: 'feed' },
  personas: { label: 'Persona', plural: 'Personas', icon: 'person' },
  companies: { label: 'Company', plural: 'Companies', icon: 'office' },
  sectors: { label: 'Industry Sector', plural: 'Industry Sectors', icon: 'briefcase' },
  countries: { label: 'Location', plural: 'Locations', icon: 'globe' },
  technologies: { label: 'Technology', plural: 'Technologies', icon: 'cube' },
};

export function isCatalogueName(name: string): name is CatalogueName {
  return Object.hasOwn(ENTITY_KINDS, name);
}

/** Technique names repeat, so their ids go with them. */
export function labelOf({
  collection,
  name,
  external_id: externalId,
}: Omit<Reference, 'amount'>): string {
  return collection === 'attcks' && externalId ? `${externalId} ${name}` : name;
}

export function withLabel<Entry extends Omit<Reference, 'amount'>>(entry: Entry): Entry {
  return { ...entry, name: labelOf(entry) };
}
