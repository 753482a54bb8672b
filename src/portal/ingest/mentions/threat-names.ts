import { wordSet } from '#shared/words.ts';
import { isCompoundWord, isEverydayWord } from './everyday-words.ts';
import {
  ownersOf,
  type Claim,
  type Match,
  type NamedCollection,
  type NamedEntry,
} from './name-index.ts';
import { isNationality } from './nationalities.ts';
import { followsOn, isCapitalised, type Sentence, type Word } from './sentences.ts';

export const THREATS: NamedCollection[] = ['threat_actors', 'malware_kits'];

export const ACTOR_NOUNS = wordSet(`
  actor actors affiliate affiliates apt crew gang group hackers operators`);
const MALWARE_NOUNS = wordSet(`
  backdoor botnet downloader dropper implant infostealer keylogger loader malware rat rootkit
  spyware stealer trojan utility wiper worm`);
const TITLE_CASE = /^\p{Lu}\p{Ll}+$/u;
const NAMING_VERBS = wordSet('aka codenamed dubbed');

/** Catalogues do hold "Ransomware", "Unknown" and "New". Even before a cue, they name nothing. */
const NEVER_NAMES = wordSet(`
  a an and any all as by for in is it its of on one or our that the their this to with your
  new old first latest major global unknown unnamed other another custom mobile modern common
  advanced active malicious ransom ransomware threat attack security cyber crypto data file hacker
  virus phishing exploit payload tool test windows linux android macos python java`);

export function isGenericName(key: string): boolean {
  return NEVER_NAMES.has(key) || ACTOR_NOUNS.has(key) || MALWARE_NOUNS.has(key);
}

/** The kinds of entry that a word such as "gang" or "backdoor" says its neighbour is. */
export function kindsCuedBy(word = ''): NamedCollection[] {
  if (word === 'ransomware' || word === 'raas') return THREATS;
  if (ACTOR_NOUNS.has(word)) return ['threat_actors'];
  return MALWARE_NOUNS.has(word) ? ['malware_kits'] : [];
}

/** The actors, malware and techniques that a match plainly names. */
export function threatsNamed(sentence: Sentence, match: Match): NamedEntry[] {
  const { key, start, end } = match;
  const claims = withoutUnlikelyNamesakes(sentence, match.claims);
  const words = sentence.slice(start, end);
  const byId = claims.filter(({ as }) => as === 'id');
  if (byId.length > 0) {
    return /^[TGS]\d/.test(words[0]?.written ?? '') ? ownersOf(byId, [...THREATS, 'attcks']) : [];
  }
  if (isGenericName(key)) return [];

  const isAlsoPlace = claims.some(({ entry }) => entry.collection === 'countries');
  const standsAlone = !isAlsoPlace && isDistinctive(words, key) && !isInFullName(sentence, match);
  const mayBeName = !isEverydayWord(key) || words.every(isCapitalised);
  const cued = mayBeName ? ownersOf(claims, cuesAround(sentence, match)) : [];
  if (cued.length > 0) return cued;
  if (!standsAlone) return [];
  return ownersOf(claims, isTechniqueName(words) ? [...THREATS, 'attcks'] : THREATS);
}

/** Of two actors with one name, a sentence about ransoms means the one that keeps a leak site. */
function withoutUnlikelyNamesakes(sentence: Sentence, claims: Claim[]): Claim[] {
  if (!claims.some(({ entry, as }) => entry.keepsLeakSite && as === 'name')) return claims;
  if (!sentence.some(({ folded }) => /^(?:ransom|extort|raas$)/.test(folded))) return claims;
  return claims.filter(({ entry }) => entry.keepsLeakSite || entry.collection !== 'threat_actors');
}

/** Whether the words could be nothing but a name. */
function isDistinctive(words: Sentence, key: string): boolean {
  if (isEverydayWord(key) || isEverydayVersion(key) || key.startsWith('ransomware ')) return false;
  const [first, ...rest] = words;
  if (first && rest.length === 0) return isCapitalised(first) || !isCompoundWord(key);
  if (words.some(({ folded }) => !isEverydayWord(folded))) return true;
  return words.every((word, at) => isCapitalised(word) || (at > 0 && isMinorWord(word.folded)));
}

/** "Windows 10" and "Python 3", but not "APT28" or "Storm-0501". */
function isEverydayVersion(key: string): boolean {
  const [, word] = /^([a-z]{4,})\d{1,2}$/.exec(key) ?? [];
  return word !== undefined && NEVER_NAMES.has(word);
}

/** "Denis Petrov" and "Anna Milan" are people, whatever malware has the same name. */
function isInFullName(sentence: Sentence, { start, end }: Match): boolean {
  const [before, word, after] = [sentence[start - 1], sentence[start], sentence[end]];
  if (end - start > 1 || !word || !TITLE_CASE.test(word.written)) return false;
  const neighbours = [
    word.gap === ' ' ? before : undefined,
    after?.gap === ' ' ? after : undefined,
  ];
  return neighbours.some((each) => each !== undefined && isProperNoun(each));
}

function isProperNoun({ written, folded }: Word): boolean {
  const isKnown = isEverydayWord(folded) || isGenericName(folded) || isNationality(folded);
  return TITLE_CASE.test(written) && !isKnown;
}

function isMinorWord(word: string): boolean {
  return /^(?:and|for|from|in|of|or|over|the|to|via|with)$/.test(word);
}

/** Techniques are named in plain words, and "Social Media" or "Cloud Services" is any heading. */
function isTechniqueName(words: Sentence): boolean {
  if (words.length >= 3) return true;
  return words.every(isCapitalised) && words.some(({ folded }) => !isEverydayWord(folded));
}

function cuesAround(sentence: Sentence, { start, end }: Match): NamedCollection[] {
  const before = sentence.slice(Math.max(0, start - 2), start).map(({ folded }) => folded);
  const previous = before.at(-1) ?? '';
  if (NAMING_VERBS.has(previous) || before.join(' ') === 'tracked as') return THREATS;

  const [next, afterNext] = sentence.slice(end, end + 2);
  if (followsOn(next)) {
    const kinds = kindsCuedBy(next.folded === 'threat' ? afterNext?.folded : next.folded);
    if (kinds.length > 0) return kinds;
  }
  // In a headline, "Ransomware Gangs Play Dirty", a capital after a cue says nothing.
  const isHeadline = sentence.slice(Math.max(0, start - 1), start).some(isCapitalised);
  return !isHeadline && sentence[start]?.gap === ' ' ? kindsCuedBy(previous) : [];
}
