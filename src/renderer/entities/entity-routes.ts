import type { EntityAddress } from '#renderer/api/catalogue.ts';

/** The route segment of each catalogue that has detail pages. */
const SEGMENTS: Record<string, string> = {
  threat_actors: 'threatactors',
  personas: 'threatactors',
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

/** Where a ticket's or a signal's name for a relation is not that of the catalogue. */
const RELATIONS: Record<string, string> = { sectors: 'industries', countries: 'locations' };

export function catalogueRoute(collection: string): string {
  return `/catalogs/${SEGMENTS[collection] ?? ''}`;
}

/** Where an entry leads: its detail page, or a search. A tactic has neither. */
export function entityRoute({ collection, id }: EntityAddress): string | undefined {
  if (SEARCHED[collection]) return `/${SEARCHED[collection]}/${id}`;
  return SEGMENTS[collection] && `${catalogueRoute(collection)}/entity/${id}`;
}

/** The filter for the reports, signals and alerts that are linked to an entry. */
export function concerning({ collection, id }: EntityAddress): string {
  return `${RELATIONS[collection] ?? collection}.id:${id}`;
}
