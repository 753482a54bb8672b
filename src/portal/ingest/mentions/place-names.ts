import { wordSet } from '#shared/words.ts';
import { ownersOf, type Match, type Mention } from './name-index.ts';
import { isNationality } from './nationalities.ts';
import { followsOn, isCapitalised, type Sentence } from './sentences.ts';
import { isOrigin, isTargeted } from './targeting.ts';

/** Countries that are also a bird, a person, a shirt or a state. */
const HOMONYMS = wordSet('america chad georgia guinea jersey jordan reunion turkey');
/** "New Mexico" and "non-US". */
const NOT_THE_COUNTRY = wordSet('New Non non');
const INSTITUTIONS = wordSet('College Institute State Tech University');
const PLACE_PREPOSITIONS = wordSet('across in throughout within');

const SECTOR_NOUNS = wordSet('industries industry sector sectors vertical verticals');
const ORGANISATION_NOUNS = wordSet(`
  agencies businesses companies contractors entities facilities firms institutions organisations
  organizations providers`);
/** As the object of "targets", these are usually computers and not sectors. */
const VAGUE_SECTORS = wordSet(`
  commercial communications culture development electronic employment environment game industrial
  infrastructure intelligence it legal opposition payment programming research software space technology
  trade utilities`);

/** The sectors and countries that a sentence's matches plainly name, and which are targeted. */
export function placesNamed(sentence: Sentence, matches: Match[]): Mention[] {
  const countries = matches.filter((match) => isOf(match, 'countries'));
  const sectors = matches.filter((match) => isOf(match, 'sectors'));
  return [
    ...countries.flatMap((_, at) => countryNamed(sentence, countries, at)),
    ...sectorsNamed(sentence, sectors),
  ];
}

function isOf({ claims }: Match, collection: string): boolean {
  return claims.some(({ entry }) => entry.collection === collection);
}

export function isVagueSector(key: string): boolean {
  return VAGUE_SECTORS.has(key);
}

function countryNamed(sentence: Sentence, countries: Match[], at: number): Mention[] {
  const match = countries[at];
  if (!match || !isWrittenAsCountry(sentence, match)) return [];
  if (HOMONYMS.has(match.key) && beginsLongerName(sentence, match)) return [];
  const isTarget = !isOrigin(sentence, match) && isTargeted(sentence, match);
  // "Chinese" and "French" are languages too, so an adjective counts only for a victim.
  if (isNationality(match.key) && !isTarget) return [];

  const isInList =
    areListed(sentence, countries[at - 1], match) || areListed(sentence, match, countries[at + 1]);
  const isPlace = PLACE_PREPOSITIONS.has(sentence[match.start - 1]?.folded ?? '');
  if (HOMONYMS.has(match.key) && !isTarget && !isInList && !isPlace) return [];
  const kind = isTarget ? 'targets' : 'mentions';
  return ownersOf(match.claims, ['countries']).map((entry) => ({ entry, kind }));
}

function isWrittenAsCountry(sentence: Sentence, { start, key }: Match): boolean {
  const first = sentence[start];
  if (!first || NOT_THE_COUNTRY.has(sentence[start - 1]?.written ?? '')) return false;
  // "US" and "UK", but not "us".
  return key.length <= 3 ? first.written === key.toUpperCase() : isCapitalised(first);
}

/** "Georgia Tech", "Jordan Smith". A headline capitalises any word, so there it takes a known one. */
function beginsLongerName(sentence: Sentence, { end }: Match): boolean {
  const next = sentence[end];
  if (next?.gap !== ' ' || !/^\p{Lu}\p{Ll}/u.test(next.written)) return false;
  const isHeadline = sentence.every((word) => isCapitalised(word) || word.folded.length <= 4);
  return !isHeadline || INSTITUTIONS.has(next.written);
}

/** Read backwards, since the "sectors" that ends a list covers every item in it. */
function sectorsNamed(sentence: Sentence, sectors: Match[]): Mention[] {
  const mentions: Mention[] = [];
  let cuedLater: Match | undefined;
  for (const match of sectors.toReversed()) {
    if (match.key === 'it' && sentence[match.start]?.written !== 'IT') continue;
    const isCued = hasSectorNoun(sentence, match) || areListed(sentence, match, cuedLater);
    cuedLater = isCued ? match : undefined;
    const isTarget = !isOrigin(sentence, match) && isTargeted(sentence, match);
    const isBareObject = isTarget && !VAGUE_SECTORS.has(match.key) && endsPhrase(sentence, match);
    if (!isCued && !isBareObject) continue;
    const kind = isTarget ? 'targets' : 'mentions';
    for (const entry of ownersOf(match.claims, ['sectors'])) mentions.push({ entry, kind });
  }
  return mentions;
}

function hasSectorNoun(sentence: Sentence, { end, key }: Match): boolean {
  const next = sentence[end];
  if (!followsOn(next)) return false;
  if (SECTOR_NOUNS.has(next.folded)) return true;
  return ORGANISATION_NOUNS.has(next.folded) && !VAGUE_SECTORS.has(key);
}

/** "targets banks in Spain" ends at the sector; "targets bank accounts" does not. */
function endsPhrase(sentence: Sentence, { end }: Match): boolean {
  const next = sentence[end];
  return !followsOn(next) || /^(?:across|and|by|for|in|or|since|using|w\w+)$/.test(next.folded);
}

function areListed(sentence: Sentence, first?: Match, second?: Match): boolean {
  if (!first || !second) return false;
  const between = sentence.slice(first.end, second.start);
  return between.every(({ folded }) => /^(?:and|or|the)$/.test(folded));
}
