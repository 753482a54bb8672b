import { mayRead, type Principal } from '../store/scope.ts';
import * as catalogues from './catalogues.ts';
import type { Collection, CollectionName } from './collection.ts';
import { assets, identities, scans } from './exposure.ts';
import { finishedIntelligence, rawIntelligence } from './reports.ts';
import * as requests from './requests.ts';
import { signals } from './signals.ts';
import * as tickets from './tickets.ts';

export const COLLECTIONS: Record<CollectionName, Collection> = {
  threat_actors: catalogues.threatActors,
  malware_kits: catalogues.malwareKits,
  attcks: catalogues.techniques,
  tactics: catalogues.tactics,
  vulnerabilities: catalogues.vulnerabilities,
  sources: catalogues.sources,
  personas: catalogues.personas,
  companies: catalogues.companies,
  sectors: catalogues.sectors,
  countries: catalogues.countries,
  technologies: catalogues.technologies,
  finished_intel: finishedIntelligence,
  raw_intel: rawIntelligence,
  incidents: tickets.alerts,
  takedowns: requests.takedowns,
  rfis: requests.serviceRequests,
  support: requests.supportRequests,
  findings: tickets.findings,
  assets,
  scans,
  identities,
  signals,
};

export function readableCollections(principal: Principal): Collection[] {
  return Object.values(COLLECTIONS).filter((collection) => mayRead(principal, collection));
}
