import { refang } from '#shared/refang.ts';
import { foldText, isAsciiProse } from '#shared/words.ts';

export interface Word {
  written: string;
  folded: string;
  /** The spaces and punctuation between the word before and this one. */
  gap: string;
}

export type Sentence = Word[];

/** Latin words stop at any other script, since Chinese and Japanese put no space around a name. */
const WORD = /[\p{sc=Latin}\p{M}\d]+|[^\P{L}\p{sc=Latin}]+/gu;
const PLAIN_WORD = /[A-Za-z\d]+/g;
const SENTENCE_END = /[.!?]["'”’)\]]*\s+(?![a-z])|[\n。]/u;
const ADDRESS = /\b(?:https?|ftp):\/\/\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+/gi;
const INITIALS = /\b([A-Z])\.([A-Z])\.(?:([A-Z])\.)?/g;

/** A word inside a URL names nothing, so addresses are left out. */
export function sentencesOf(text: string): Sentence[] {
  const real = refang(text);
  const prose = /@|:\/\//.test(real) ? real.replace(ADDRESS, ' | ') : real;
  return prose.replace(INITIALS, '$1$2$3').split(SENTENCE_END).map(wordsIn);
}

export function wordsIn(text: string): Sentence {
  const isPlain = isAsciiProse(text);
  const words: Sentence = [];
  let end = 0;
  for (const written of text.match(isPlain ? PLAIN_WORD : WORD) ?? []) {
    const start = text.indexOf(written, end);
    const folded = isPlain ? written.toLowerCase() : foldText(written);
    words.push({ written, folded, gap: text.slice(end, start) });
    end = start + written.length;
  }
  return words;
}

/** Adds a word to a name's key. "APT 41", "APT-41" and "APT41" all have the key "apt41". */
export function extendKey(key: string, { folded }: Word): string {
  const isJoined = key === '' || /\d$/.test(key) !== /^\d/.test(folded);
  return isJoined ? key + folded : `${key} ${folded}`;
}

/** Whether a word can be the next one of a name: no comma or bracket stands before it. */
export function followsOn(word: Word | undefined): word is Word {
  return word !== undefined && /^(?:\s{1,2}|[-‐‑_./@'’$]|\s?&\s?)?$/.test(word.gap);
}

export function isCapitalised({ written }: Word): boolean {
  return /\p{Lu}|^\d/u.test(written);
}
