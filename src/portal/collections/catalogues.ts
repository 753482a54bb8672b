import { textList } from '#shared/api/basics.ts';
import * as schemas from '#shared/api/catalogue.ts';
import { embedded, linkedFrom, linksTo } from './collection.ts';
import type { Collection, CollectionName } from './collection.ts';
import { completeSeverity } from './severity.ts';

const NAMES_AND_DESCRIPTION = ['name', 'aliases', 'description'];

/** Fills in what all catalogues have in common. */
function catalogue(name: schemas.CatalogueName, details: Partial<Collection> = {}): Collection {
  return {
    name,
    path: `catalog/${name}`,
    permission: 'catalogues',
    schema: schemas.entryFields,
    searchable: NAMES_AND_DESCRIPTION,
    defaultSort: 'name',
    synonyms: { industry_sectors: 'industries' },
    ...details,
    relations: {
      sources: embedded(linksTo('sources', 'source')),
      replaced_by: embedded(linksTo(name, 'replaced_by')),
      finished_intel: linkedFrom('finished_intel'),
      raw_intel: linkedFrom('raw_intel'),
      incidents: linkedFrom('incidents'),
      ...details.relations,
    },
  };
}

function family(name: CollectionName): Collection['relations'] {
  return { parents: embedded(linksTo(name, 'parent')), children: linkedFrom(name, 'parent') };
}

const TARGETS = {
  industries: linksTo('sectors'),
  targeted_locations: linksTo('countries', 'targets', 'victims'),
  technologies: linksTo('technologies'),
};

export const threatActors = catalogue('threat_actors', {
  schema: schemas.threatActorFields,
  hasRelevancy: true,
  mergesByName: true,
  relations: {
    ...TARGETS,
    locations: embedded(linksTo('countries', 'origin')),
    attcks: linksTo('attcks'),
    malware_kits: linksTo('malware_kits'),
    vulnerabilities: linksTo('vulnerabilities'),
    personas: linksTo('personas'),
    companies: linksTo('companies'),
  },
  complete: (fields) => ({ description: fields.description ?? fields.fallback_description }),
});

export const malwareKits = catalogue('malware_kits', {
  schema: schemas.malwareKitFields,
  hasRelevancy: true,
  mergesByName: true,
  relations: {
    ...TARGETS,
    threat_actors: linkedFrom('threat_actors'),
    attcks: linksTo('attcks'),
    vulnerabilities: linksTo('vulnerabilities'),
  },
  complete: completeMalwareType,
});

/** ATT&CK outranks other sources, but calls everything "Malware". One that says more is preferred. */
function completeMalwareType(fields: Record<string, unknown>): Record<string, unknown> {
  const isEdited = textList.parse(fields.edited_fields).includes('type');
  return fields.type === 'Malware' && !isEdited
    ? { type: fields.specific_type ?? fields.type }
    : {};
}

export const techniques = catalogue('attcks', {
  schema: schemas.techniqueFields,
  hasRelevancy: true,
  defaultSort: 'external_id',
  // A tactic can be renamed, so a filter goes through the tactic itself, which keeps its old names.
  synonyms: { industry_sectors: 'industries', mitre_kill_chain: 'tactics' },
  relations: {
    ...family('attcks'),
    tactics: embedded(linksTo('tactics')),
    threat_actors: linkedFrom('threat_actors'),
    malware_kits: linkedFrom('malware_kits'),
  },
});

export const tactics = catalogue('tactics', {
  schema: schemas.tacticFields,
  defaultSort: 'position',
  relations: { attcks: linkedFrom('attcks') },
});

export const vulnerabilities = catalogue('vulnerabilities', {
  permission: 'vulnerabilities',
  schema: schemas.vulnerabilityFields,
  searchable: [...NAMES_AND_DESCRIPTION, 'title', 'affected.vendor', 'affected.product'],
  hasRelevancy: true,
  defaultSort: '-updated_at',
  relations: {
    incidents: embedded(linkedFrom('incidents')),
    assets: linkedFrom('assets'),
    technologies: linksTo('technologies'),
    threat_actors: linkedFrom('threat_actors'),
    malware_kits: linkedFrom('malware_kits'),
  },
  complete: completeSeverity,
});

export const sources = catalogue('sources', {
  schema: schemas.sourceFields,
  hasRelevancy: true,
  relations: { companies: embedded(linksTo('companies')) },
});

export const personas = catalogue('personas', {
  relations: { threat_actors: linkedFrom('threat_actors') },
});

export const companies = catalogue('companies', {
  relations: { threat_actors: linkedFrom('threat_actors') },
});

/** Everyone can read these three, because a profile is written in them. */
function vocabulary(name: schemas.CatalogueName, details: Partial<Collection>): Collection {
  const relations = {
    ...family(name),
    threat_actors: linkedFrom('threat_actors', 'targets', 'victims', 'uses'),
    ...details.relations,
  };
  return catalogue(name, { permission: 'everyone', isHierarchy: true, ...details, relations });
}

export const sectors = vocabulary('sectors', {});
export const countries = vocabulary('countries', {});
export const technologies = vocabulary('technologies', {
  schema: schemas.technologyFields,
  relations: { vulnerabilities: linkedFrom('vulnerabilities') },
});
