// Finds a keyword in a host's name, and weighs how unlikely that is to be chance.
import { isCompoundWord, isDictionaryWord } from '../ingest/mentions/everyday-words.ts';
import type { Keyword } from './keywords.ts';
import { endsWithAddressWord, startsWithAddressWord } from './lure-words.ts';
import { registeredLabel, withoutSeparators, type Host } from './read-host.ts';
import type { Disguise } from './spellings.ts';

/** By the keyword's length. A longer one is less likely to turn up by chance. */
const LENGTH_POINTS = [0, 0, 18, 26, 32, 48, 54, 62, 68, 72];
const POINTS = {
  noVowel: 4,
  everydayKeyword: -18,
  // Enough for it to be flagged when it stands between separators.
  leastForEveryday: 26,
  atSeparator: 12,
  atAddressWord: 10,
  atDigit: 8,
  atWord: 4,
  lookAlikeLetter: -4,
  lookAlikeLetterInShort: -8,
  split: -4,
  splitAmongOthers: -20,
  misspeltInside: -10,
  misspeltAsWords: -14,
  // Only a registered name has to be misspelt. In a subdomain the real one is free for the taking.
  misspeltSubdomain: -20,
};
const DISGUISE_POINTS: Record<Disguise, number> = {
  none: 0,
  added: -10,
  padded: -10,
  swapped: -16,
  dropped: -26,
  slipped: -24,
  replaced: -32,
};
const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const SHORTEST_WORD = 4;
const LONGEST_WORD = 14;

/** One place where a keyword may be, in a host's name. */
interface Place {
  disguise: Disguise;
  /** With any separators inside it. */
  written: string;
  before: string;
  after: string;
}

export interface Occurrence extends Place {
  keyword: Keyword;
  points: number;
}

/** The most convincing occurrence of a keyword, if it has any. */
export function findKeyword(host: Host, keyword: Keyword): Occurrence | undefined {
  if (keyword.isWholeNameOnly) return asWholeName(host, keyword);
  return placesOf(host, keyword)
    .filter((place) => !isInOtherWord(place, keyword))
    .map((place) => ({ ...place, keyword, points: pointsOf(place, keyword) }))
    .toSorted((first, second) => second.points - first.points)[0];
}

function asWholeName(host: Host, keyword: Keyword): Occurrence | undefined {
  const label = registeredLabel(host);
  const found = findKeyword({ ...host, name: label }, { ...keyword, isWholeNameOnly: false });
  if (found?.written !== label) return undefined;
  return { ...found, before: host.name.slice(0, -label.length) };
}

function placesOf({ name }: Host, { spellings }: Keyword): Place[] {
  const letters = withoutSeparators(name);
  const offsets = [...name.matchAll(/[^-_.]/g)].map(({ index }) => index);
  return spellings.flatMap(({ disguise, pattern }) =>
    [...letters.matchAll(pattern)].map(({ 0: found, index }) => {
      const start = offsets[index] ?? 0;
      const end = (offsets[index + found.length - 1] ?? 0) + 1;
      const written = name.slice(start, end);
      return { disguise, written, before: name.slice(0, start), after: name.slice(end) };
    }),
  );
}

/** "money" is no misspelling of "monex", and "purchase" does not name "chase". */
function isInOtherWord({ written, before, after }: Place, { text }: Keyword): boolean {
  const starts = ['', ...endingsOf(lastRun(before))];
  const ends = ['', ...beginningsOf(firstRun(after))];
  const words = starts.flatMap((start) => ends.map((end) => start + written + end));
  return words.some((word) => word !== text && isDictionaryWord(word));
}

function pointsOf(place: Place, { text }: Keyword): number {
  const { disguise, written, before, after } = place;
  const letters = withoutSeparators(written);
  const [opening, closing] = [openingPoints(before), closingPoints(after)];
  const standsAlone = Math.min(opening, closing) >= POINTS.atDigit;
  const isMisspelt = disguise !== 'none';
  let points = strengthOf(text) + DISGUISE_POINTS[disguise] + opening + closing;

  if (!isMisspelt && letters !== text) {
    points += text.length > SHORTEST_WORD ? POINTS.lookAlikeLetter : POINTS.lookAlikeLetterInShort;
  }
  if (letters !== written) {
    points += standsAlone && !isMisspelt ? POINTS.split : POINTS.splitAmongOthers;
  }
  if (isMisspelt && opening < POINTS.atDigit) points += POINTS.misspeltInside;
  if (isMisspelt && after.includes('.')) points += POINTS.misspeltSubdomain;
  if (isMisspelt && isCompoundWord(letters)) points += POINTS.misspeltAsWords;
  return points;
}

function strengthOf(text: string): number {
  // A Chinese, Japanese or Korean letter says as much as two or three Latin ones.
  const length = text.replace(UNSPACED_LETTER, 'aaa').length;
  const points = LENGTH_POINTS[Math.min(length, LENGTH_POINTS.length - 1)] ?? 0;
  if (isLongWord(text)) return Math.max(points + POINTS.everydayKeyword, POINTS.leastForEveryday);
  return /^[b-df-hj-np-tv-xz]{3,}$/.test(text) ? points + POINTS.noVowel : points;
}

function openingPoints(before: string): number {
  if (/(?:^|[-_.])$/.test(before)) return POINTS.atSeparator;
  const run = lastRun(before);
  if (!run) return POINTS.atDigit;
  if (endsWithAddressWord(run)) return POINTS.atAddressWord;
  return endingsOf(run).some(isLongWord) ? POINTS.atWord : 0;
}

function closingPoints(after: string): number {
  if (/^(?:$|[-_.])/.test(after)) return POINTS.atSeparator;
  const run = firstRun(after);
  if (!run) return POINTS.atDigit;
  if (startsWithAddressWord(run)) return POINTS.atAddressWord;
  return beginningsOf(run).some(isLongWord) ? POINTS.atWord : 0;
}

function isLongWord(word: string): boolean {
  return word.length >= SHORTEST_WORD && isDictionaryWord(word);
}

function firstRun(text: string): string {
  return text.split(/[^a-z]/, 1).join('');
}

function lastRun(text: string): string {
  return text.split(/[^a-z]/).at(-1) ?? '';
}

function beginningsOf(run: string): string[] {
  return Array.from(run.slice(0, LONGEST_WORD), (_, at) => run.slice(0, at + 1));
}

function endingsOf(run: string): string[] {
  return Array.from(run.slice(-LONGEST_WORD), (_, at) => run.slice(-at - 1));
}
