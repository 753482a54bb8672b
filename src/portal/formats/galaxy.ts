import { propertyOf, textOf } from '#shared/properties.ts';
import { countOf, squash, unique } from '#shared/words.ts';
import type { LinkKind } from '../collections/collection.ts';
import { findLocation } from '../vocabularies/locations.ts';
import { findSector } from '../vocabularies/sectors.ts';
import { checkEach, FileError } from './format.ts';
import type { Drafts, EntryName, Format, LinkDraft, Source } from './format.ts';
import { MISP_GALAXY, sourceOfCluster } from './galaxy-source.ts';
import { galaxyIdentity, galaxyValueSchema, metaOf, relatedTo } from './galaxy-values.ts';
import type { GalaxyValue } from './galaxy-values.ts';
import { countryOf, isPlaceholder, regionOf, sectorOf } from './galaxy-vocabularies.ts';
import type { Content } from './galaxy-vocabularies.ts';
import { webReferences } from './references.ts';

type Reader = (value: GalaxyValue) => Content;

const VOCABULARIES = new Map<string, Reader>([
  ['sector', sectorOf],
  ['country', countryOf],
  ['target-information', countryOf],
  ['region', regionOf],
]);
const READERS = new Map<string, Reader>([
  ['threat-actor', actorOf],
  ['tool', (value) => malwareOf(value, toolTypeOf(value))],
  ['rat', (value) => malwareOf(value, 'RAT')],
  ['stealer', (value) => malwareOf(value, 'Stealer')],
  ['ransomware', (value) => malwareOf(value, 'Ransomware')],
  ['backdoor', (value) => malwareOf(value, 'Backdoor')],
  ['banker', (value) => malwareOf(value, 'Banker')],
  ['botnet', (value) => malwareOf(value, 'Botnet')],
  ...VOCABULARIES,
]);

const TOOL_TYPES = new Map([
  ['backdoor', 'Backdoor'],
  ['banking', 'Banker'],
  ['dropper', 'Dropper'],
  ['exploitkit', 'Exploit Kit'],
  ['hacktool', 'Tool'],
  ['loader', 'Loader'],
  ['miner', 'Miner'],
  ['pws', 'Stealer'],
  ['rat', 'RAT'],
  ['rootkit', 'Rootkit'],
  ['spyware', 'Spyware'],
  ['webshell', 'Web Shell'],
  ['worm', 'Worm'],
]);
const VICTIM_KEYS = ['cfr-suspected-victims', 'suspected-victims'];
const SECTOR_KEYS = ['cfr-target-category', 'targeted-sector'];

const termSchema = galaxyValueSchema.refine(
  (value) => !isPlaceholder(value),
  'It names no particular sector or place',
);

export const galaxy: Format = {
  name: 'MISP galaxy cluster',
  read({ json }) {
    const values = propertyOf(json, 'values');
    const type = textOf(json, 'type')?.toLowerCase();
    if (!type || !Array.isArray(values)) return undefined;
    const version = propertyOf(json, 'version');
    const number = typeof version === 'number' ? version : Number(textOf(json, 'version'));
    return readCluster(type, values, number, sourceOfCluster(json));
  },
};

function readCluster(type: string, values: unknown[], version: number, source: Source): Drafts {
  const read = READERS.get(type);
  if (!read) {
    const known = [...READERS.keys()].join(', ');
    const cluster = `is a MISP galaxy cluster of type "${type.slice(0, 64)}"`;
    throw new FileError(
      `${cluster}, which has no catalogue. These have: ${known}`,
      'UnknownFormat',
    );
  }
  const schema = VOCABULARIES.has(type) ? termSchema : galaxyValueSchema;
  const { valid, skipped } = checkEach(values, schema, (value, index) =>
    [`value ${index + 1}`, textOf(value, 'value')].filter(Boolean).join(', '),
  );

  const date = dateOfVersion(version);
  const entries = valid.map(({ value, original }) => {
    const content = read(value);
    // Only the project's clusters are known to be public.
    const fields = source === MISP_GALAXY ? content.fields : { ...content.fields, tlp: undefined };
    return { ...content, fields, key: `${type}/${value.uuid ?? value.value}`, date, original };
  });
  const notes = unmapped(valid.map(({ value }) => value));
  return { source, entries, signals: [], skipped, notes };
}

/** A cluster has a rising number and no date. As seconds into 1970, it still orders releases. */
function dateOfVersion(version: number): string {
  const isUsable = version > 0 && version < 2 ** 31;
  return new Date(isUsable ? version * 1000 : 0).toISOString();
}

function actorOf(value: GalaxyValue): Content {
  const countries = metaOf(value, 'country');
  const origins = countries.length > 0 ? countries : metaOf(value, 'cfr-suspected-state-sponsor');
  const malware = relatedTo(value, 'uses', 'deploys').map((uuid): EntryName => {
    return { collection: 'malware_kits', identity: galaxyIdentity(uuid) };
  });
  return entryOf(value, 'threat_actors', {
    fields: {
      threat_actor_motivation: metaOf(value, 'motive').join(', ') || undefined,
      threat_actor_intent: metaOf(value, 'cfr-type-of-incident').join(', ') || undefined,
    },
    links: [...linksTo(origins.map(findLocation), 'origin'), ...linksTo(malware, 'uses')],
  });
}

function malwareOf(value: GalaxyValue, type: string | undefined): Content {
  const usedBy = relatedTo(value, 'used-by').map(galaxyIdentity);
  return entryOf(value, 'malware_kits', { fields: { type, specific_type: type, used_by: usedBy } });
}

function toolTypeOf(value: GalaxyValue): string | undefined {
  return metaOf(value, 'type')
    .map((type) => TOOL_TYPES.get(squash(type)))
    .find(Boolean);
}

/** Adds what actors and malware have in common. */
function entryOf(
  value: GalaxyValue,
  collection: EntryName['collection'],
  { fields, links = [] }: Pick<Content, 'fields' | 'links'>,
): Content {
  const targets = [
    ...metaOf(value, ...VICTIM_KEYS).map(findLocation),
    ...metaOf(value, ...SECTOR_KEYS).map(findSector),
  ];
  const techniques = metaOf(value, 'ttp')
    .flatMap((text) => text.match(/\bT\d{4}(?:\.\d{3})?\b/g) ?? [])
    .map((identity): EntryName => ({ collection: 'attcks', identity }));
  return {
    collection,
    identity: galaxyIdentity(value.uuid ?? value.value),
    fields: {
      ...fields,
      name: value.value,
      description: value.description,
      aliases: metaOf(value, 'synonyms'),
      references: webReferences(metaOf(value, 'refs')),
      status: value.revoked ? 'revoked' : undefined,
      tlp: 'CLEAR',
    },
    links: [...links, ...linksTo(targets, 'targets'), ...linksTo(techniques, 'uses')],
  };
}

function linksTo(names: (EntryName | undefined)[], kind: LinkKind): LinkDraft[] {
  return names.flatMap((name) => (name ? { ...name, kind } : []));
}

function unmapped(values: GalaxyValue[]): string[] {
  const words = unique(
    values.flatMap((value) => [
      ...metaOf(value, ...VICTIM_KEYS).filter((word) => !findLocation(word)),
      ...metaOf(value, ...SECTOR_KEYS).filter((word) => !findSector(word)),
    ]),
  );
  if (words.length === 0) return [];
  const left = countOf(words.length, 'target is', 'targets are');
  return [`${left} not a known sector or country, such as: ${words.slice(0, 10).join(', ')}.`];
}
