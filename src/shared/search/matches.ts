import { CJK } from '../cjk.ts';
import { refang } from '../refang.ts';
import { soughtTerms, type FilterTerm } from '../filter/filter-tree.ts';
import { parseFilter } from '../filter/parse-filter.ts';
import { foldText } from '../words.ts';

/** A stretch of a text, as offsets into it. */
export interface Span {
  start: number;
  end: number;
}

/** Words that must stand side by side. */
export interface Sought {
  words: string[];
  isPrefix: boolean;
}

// A CJK letter is a word by itself, with the voicing mark that half-width kana write after it.
const WORD = new RegExp(String.raw`[${CJK}ｰ][\p{M}ﾞﾟ]*|(?:(?![${CJK}ｰ])[\p{L}\p{N}\p{M}])+`, 'gu');
const NOT_TEXT_FIELD = /(?:^|\.)(?:id|context)$|_at$|timestamp$/;

/** What a filter looks for in a record's text, leaving out its ids, dates and switches. */
export function soughtIn(filter: string): Sought[] {
  const terms = soughtTerms(parseFilter(filter))
    .map((term) => ({
      words: wordsAt(textOf(term)).map(({ word }) => word),
      isPrefix: term.isPrefix,
    }))
    .filter(({ words }) => words.length > 0);
  const last = terms.at(-1);
  if (!last || terms.length === 1) return terms;
  // Several words are often one name, and "Group 77" explains a hit better than "Group 12" does.
  return [{ ...last, words: terms.flatMap(({ words }) => words) }, ...terms];
}

function textOf({ field, text }: FilterTerm): string {
  if (field === null) return refang(text).replace(/^www\.(?=.+\.)/i, '');
  if (NOT_TEXT_FIELD.test(field) || /^(?:true|false)$/i.test(text)) return '';
  if (!/^\d+$/.test(text)) return text;
  // `c2.example:8443` is parsed as a field and a number, and is sought as a host and port.
  return field.includes('.') ? `${field}:${text}` : '';
}

/** Where the terms are in a text, in order, whatever its case, accents and defanging. */
export function findMatches(text: string, terms: Sought[]): Span[] {
  const words = wordsAt(text);
  return words.flatMap(({ start }, first) =>
    terms.flatMap((term) => {
      const last = words[first + term.words.length - 1];
      const isHere = term.words.every((wanted, offset) => {
        const word = words[first + offset]?.word;
        const isOpen = term.isPrefix && offset === term.words.length - 1;
        return isOpen ? word?.startsWith(wanted) : word === wanted;
      });
      return isHere && last ? [{ start, end: last.end }] : [];
    }),
  );
}

function wordsAt(text: string): (Span & { word: string })[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: written, index: start }) => {
    const end = start + written.length;
    const isSpeltMark = refang(text.slice(Math.max(0, start - 1), end + 1)).length < written.length;
    if (isSpeltMark) return [];
    return [{ start, end, word: foldText(refang(`${written}://`).slice(0, -3)) }];
  });
}
