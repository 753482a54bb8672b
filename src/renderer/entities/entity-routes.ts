import type { EntityAddress } from '#renderer/api/catalogue.ts';

/** The route segment of each catalogue that has a table. */
const SEGMENTS: Record<string, string> = {
  threat_actors: 'threatactors',
  malware_kits: 'malwarekits',
  attcks: 'attck',
  sources: 'sources',
  vulnerabilities: 'vulnerabilities',
};

/** The routes that redirect to a search for what concerns an entry. */
const SEARCHED: Record<string, string> = {
  sectors: 'industry',
  countries: 'location',
  technologies: 'technology',
  companies: 'company',
};

/** Where an entry leads: its detail page, or a search. A tactic has neither. */
export function entityRoute({ collection, id }: EntityAddress): string | undefined {
  if (collection === 'personas') return `/catalogs/persona/entity/${id}`;
  if (SEARCHED[collection]) return `/${SEARCHED[collection]}/${id}`;
  return SEGMENTS[collection] && `/catalogs/${SEGMENTS[collection]}/entity/${id}`;
}
