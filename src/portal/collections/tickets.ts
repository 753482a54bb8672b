import * as schemas from '#shared/api/tickets.ts';
import { embedded, linkedFrom, linksTo } from './collection.ts';
import type { Collection } from './collection.ts';

/** The catalogue entries that a ticket can be about. */
export const SUBJECTS = {
  sources: embedded(linksTo('sources')),
  threat_actors: embedded(linksTo('threat_actors')),
  malware_kits: embedded(linksTo('malware_kits')),
  vulnerabilities: embedded(linksTo('vulnerabilities')),
  attcks: linksTo('attcks'),
  technologies: linksTo('technologies'),
  industries: linksTo('sectors'),
  locations: linksTo('countries'),
  companies: linksTo('companies'),
};

export const REPORTS = {
  finished_intel: linksTo('finished_intel'),
  raw_intel: linksTo('raw_intel'),
};

export const alerts: Collection = {
  name: 'incidents',
  path: 'issue/incidents',
  permission: 'everyone',
  trackerId: 13,
  schema: schemas.alertFields,
  searchable: ['name', 'description', 'iocs', 'reasons', 'evidence.value'],
  defaultSort: '-priority,published_at',
  hasReadState: true,
  relations: {
    ...SUBJECTS,
    ...REPORTS,
    incidents: linksTo('incidents'),
    takedowns: linkedFrom('takedowns'),
    rfis: linkedFrom('rfis'),
    assets: embedded(linksTo('assets')),
    identities: embedded(linksTo('identities')),
  },
};

export const findings: Collection = {
  ...alerts,
  name: 'findings',
  path: 'findings',
  schema: schemas.findingFields,
  defaultSort: '-published_at',
  trackerId: undefined,
  hasReadState: false,
  relations: { ...SUBJECTS, incidents: embedded(linksTo('incidents')) },
};
