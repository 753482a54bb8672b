import { signalFields } from '#shared/api/signals.ts';
import { linksTo, type Collection } from './collection.ts';

export const signals: Collection = {
  name: 'signals',
  path: 'signals',
  permission: 'signals',
  schema: signalFields,
  searchable: [
    'title',
    'text',
    'summary',
    'translated_text',
    'author',
    'link',
    'attributes.email',
    'attributes.ip',
    'attributes.hostname',
  ],
  defaultSort: '-timestamp',
  relations: {
    sources: linksTo('sources'),
    threat_actors: linksTo('threat_actors'),
    malware_kits: linksTo('malware_kits'),
    vulnerabilities: linksTo('vulnerabilities'),
    technologies: linksTo('technologies'),
    industries: linksTo('sectors'),
    locations: linksTo('countries'),
  },
  synonyms: {
    '@timestamp': 'timestamp',
    industry_sectors: 'industries',
    'catalog.category': 'category',
    'catalog.source': 'sources.name',
    'catalog.source_id': 'sources.id',
    'catalog.threatactor': 'threat_actors',
    'catalog.malwarekit': 'malware_kits',
    'catalog.vulnerability': 'vulnerabilities',
    'catalog.technologies': 'technologies',
    'catalog.locations': 'locations',
    'catalog.industry_sectors': 'industries',
  },
};
