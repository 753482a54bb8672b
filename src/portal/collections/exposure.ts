import { assetFields, scanFields } from '#shared/api/assets.ts';
import { identityFields } from '#shared/api/identities.ts';
import { linkedFrom, linksTo, type Collection } from './collection.ts';

export const assets: Collection = {
  name: 'assets',
  path: 'assets',
  permission: 'easm',
  schema: assetFields,
  searchable: ['name', 'aliases', 'addresses', 'technologies', 'ports.title', 'cves.name'],
  defaultSort: '-priority,name',
  relations: { vulnerabilities: linksTo('vulnerabilities'), incidents: linkedFrom('incidents') },
};

export const scans: Collection = {
  name: 'scans',
  path: 'scans',
  permission: 'easm',
  schema: scanFields,
  searchable: ['name'],
  defaultSort: '-scanned_at',
  relations: {},
};

export const identities: Collection = {
  name: 'identities',
  path: 'identities',
  permission: 'identity',
  schema: identityFields,
  searchable: ['name', 'sites', 'leaks.hash'],
  defaultSort: '-priority,-last_seen_at',
  relations: { incidents: linkedFrom('incidents') },
};
