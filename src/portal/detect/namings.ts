// Finds where a text names an organisation, by one of its names or domains.
import { HAS_CJK } from '#shared/cjk.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { hostNameOf } from '#shared/host-name.ts';
import type { Span } from '#shared/search/matches.ts';
import { unique } from '#shared/words.ts';
import { isDictionaryWord } from '../ingest/mentions/everyday-words.ts';
import { followsOn, isCapitalised, wordsIn, type Word } from '../ingest/mentions/sentences.ts';
import { coreWords, LEGAL_FORMS } from './organisation-names.ts';

export interface Known {
  names: string[];
  domains: string[];
}

export interface Naming<Owner> extends Span {
  owner: Owner;
  by: 'domain' | 'name';
  value: string;
  /** The name is an abbreviation or an ordinary word, so the text may mean something else. */
  isAmbiguous: boolean;
}

interface Spelling<Owner> {
  owner: Owner;
  name: string;
  words: string[];
}

type PlacedWord = Word & Span;

const HOST_RUN = /[\w\u00c0-\u052f.-]+/g;
const INDEXED_LETTERS = 4;
const LONGEST_ABBREVIATION = 3;
const LONGEST_CASE_ENDING = 2;
/** With more names than this, reading every signal is quicker than asking the index for each. */
const MOST_INDEX_TERMS = 200;

function isOrdinary(word: string): boolean {
  return word.length <= LONGEST_ABBREVIATION || isDictionaryWord(word);
}

export function isEverydayName(name: string): boolean {
  const words = coreWords(name);
  return !HAS_CJK.test(name) && words.length === 1 && words.every(isOrdinary);
}

/** Returns a function that lists the namings in a text, domains first. */
export function namingFinder<Owner extends Known>(
  owners: Owner[],
): (text: string) => Naming<Owner>[] {
  const ownersOf = domainOwners(owners);
  const spellings = owners.flatMap(spellingsOf);
  const unspaced = spellings.filter(({ name }) => HAS_CJK.test(name));
  const spaced = spellings.filter(({ name }) => !HAS_CJK.test(name));
  const index = Map.groupBy(spaced, ({ words }) => words[0]?.slice(0, INDEXED_LETTERS));

  return (text) => {
    const words = placedWords(text);
    const named = words.flatMap(({ folded }, at) =>
      (index.get(folded.slice(0, INDEXED_LETTERS)) ?? []).flatMap((spelling) =>
        namingAt(words, at, spelling),
      ),
    );
    const inUnspaced = unspaced.flatMap((spelling) => unspacedNaming(text, spelling));
    return [...domainNamings(text, ownersOf), ...named, ...inUnspaced];
  };
}

/** Returns a function from a host to those who own it, or a domain above it. */
export function domainOwners<Owner extends Known>(
  owners: Owner[],
): (host: string) => { owner: Owner; domain: string }[] {
  const owned = owners.flatMap((owner) => owner.domains.map((domain) => ({ owner, domain })));
  const byDomain = Map.groupBy(owned, ({ domain }) => domain);
  return (host) =>
    host.split('.').flatMap((_, at, labels) => byDomain.get(labels.slice(at).join('.')) ?? []);
}

/** A filter that every text which names one of these passes. It is empty if there are many. */
export function mayNameFilter(owners: Known[]): string {
  const longestWords = owners
    .flatMap(spellingsOf)
    .map(({ words }) => words.reduce((best, word) => (word.length > best.length ? word : best)));
  const terms = unique([
    ...longestWords.map(termForName),
    ...owners.flatMap(({ domains }) => domains.map(quoted)),
  ]);
  return terms.length > MOST_INDEX_TERMS ? '' : terms.join(' OR ');
}

export function termForName(name: string): string {
  return isDeclined(name) ? `${quoted(name)}*` : quoted(name);
}

/** Handles and channel names run a name's words together. */
function spellingsOf<Owner extends Known>(owner: Owner): Spelling<Owner>[] {
  return owner.names.flatMap((name) => {
    const words = coreWords(name);
    if (words.length === 0) return [];
    const joined = words.join('');
    const isJoinable = words.length > 1 && !isOrdinary(joined);
    return [{ owner, name, words }, ...(isJoinable ? [{ owner, name, words: [joined] }] : [])];
  });
}

function placedWords(text: string): PlacedWord[] {
  let end = 0;
  const words = wordsIn(text).map((word) => {
    const start = end + word.gap.length;
    end = start + word.written.length;
    return { ...word, start, end };
  });
  return words.filter(({ folded }) => folded !== 'and');
}

function namingAt<Owner>(
  words: PlacedWord[],
  at: number,
  { owner, name, words: wanted }: Spelling<Owner>,
): Naming<Owner>[] {
  const found = words.slice(at, at + wanted.length);
  const [first, last] = [found[0], found[wanted.length - 1]];
  const isSpelt = found.every(
    (word, offset) =>
      isFormOf(word.folded, wanted[offset] ?? '') && (offset === 0 || followsOn(word)),
  );
  if (!first || !last || !isSpelt) return [];
  // "Best Buy" is a company, and "the best buy" is not.
  if (wanted.every(isOrdinary) && !(isCapitalised(first) && isCapitalised(last))) return [];
  const isAmbiguous = isEverydayName(name);
  if (isAmbiguous && !standsAsName(words, at, name)) return [];
  return [{ owner, by: 'name', value: name, isAmbiguous, start: first.start, end: last.end }];
}

/** Tells "a breach at Orange" and "Orange SA" from "Orange County" and "Target audiences are". */
function standsAsName(words: PlacedWord[], at: number, name: string): boolean {
  const [before, word, after] = [words[at - 1], words[at], words[at + 1]];
  if (!word) return false;
  if (/^[\p{Lu}\d]+$/u.test(word.written)) return name.includes(word.written);
  if (followsOn(after) && isCapitalised(after)) return LEGAL_FORMS.has(after.folded);
  const startsSentence = !before || /[.!?:\n]/.test(word.gap);
  return !startsSentence && !(followsOn(word) && isCapitalised(before));
}

/** Russian adds a case ending to a name. */
function isDeclined(word: string): boolean {
  return word.length > INDEXED_LETTERS && /\p{sc=Cyrillic}$/u.test(word);
}

function isFormOf(word: string, wanted: string): boolean {
  if (word === wanted) return true;
  const ending = word.length - wanted.length;
  return word.startsWith(wanted) && ending <= LONGEST_CASE_ENDING && isDeclined(wanted);
}

function unspacedNaming<Owner>(text: string, spelling: Spelling<Owner>): Naming<Owner>[] {
  const { owner, name: value } = spelling;
  const start = text.indexOf(value);
  if (start < 0) return [];
  return [{ owner, by: 'name', value, isAmbiguous: false, start, end: start + value.length }];
}

function domainNamings<Owner>(
  text: string,
  ownersOf: (host: string) => { owner: Owner; domain: string }[],
): Naming<Owner>[] {
  return [...text.matchAll(HOST_RUN)].flatMap(({ 0: run, index: start }) => {
    const host = /\.[^.]/.test(run) && hostNameOf(run.split('..')[0]?.replace(/[.-]$/, '') ?? '');
    return (host ? ownersOf(host) : []).map(({ owner, domain }) => ({
      owner,
      by: 'domain',
      value: domain,
      isAmbiguous: false,
      start,
      end: start + run.length,
    }));
  });
}
