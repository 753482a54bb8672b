import { squash } from '#shared/words.ts';
import { findLocation, findRegion } from '../vocabularies/locations.ts';
import { findSector } from '../vocabularies/sectors.ts';
import type { EntryDraft, EntryName } from './format.ts';
import { metaOf, type GalaxyValue } from './galaxy-values.ts';

export type Content = Pick<EntryDraft, 'collection' | 'identity' | 'fields' | 'links'>;

/** Values that stand for no particular sector or place. As entries they would top every chart. */
const PLACEHOLDER = /^(?:unknown|other|country|multi-sector|world|not found|n\/a)$/i;
const REGION_NUMBER = /^\d{3} - /;

export function isPlaceholder({ value }: GalaxyValue): boolean {
  return PLACEHOLDER.test(value.replace(REGION_NUMBER, ''));
}

export function sectorOf(value: GalaxyValue): Content {
  const name = value.value;
  const term = findSector(name) ?? { collection: 'sectors', identity: squash(name) };
  return enrich(term, name, metaOf(value, 'synonyms'), findSector);
}

export function regionOf(value: GalaxyValue): Content {
  const name = value.value.replace(REGION_NUMBER, '');
  const unlisted: EntryName = { collection: 'countries', identity: squash(name) };
  // Antarctica is a region to the UN, and a country to ISO.
  const term = findRegion(name) ?? findLocation(name) ?? unlisted;
  return enrich(term, name, [], findRegion);
}

/** The country cluster has its values in lower case, and the proper name as the description. */
export function countryOf(value: GalaxyValue): Content {
  const { description = '' } = value;
  const name = squash(description) === squash(value.value) ? description : value.value;
  const [code] = metaOf(value, 'iso', 'iso-code');
  const unlisted: EntryName = { collection: 'countries', identity: code ?? squash(name) };
  const term = findLocation(code) ?? findLocation(name) ?? unlisted;
  return enrich(term, name, metaOf(value, 'synonyms'), findLocation);
}

/** The shipped lists outrank a galaxy, so its name for a listed term becomes one more alias. */
function enrich(
  term: EntryName,
  name: string,
  synonyms: string[],
  find: typeof findSector,
): Content {
  const aliases = synonyms.filter((word) => (find(word) ?? term).identity === term.identity);
  return { ...term, fields: { name, aliases } };
}
