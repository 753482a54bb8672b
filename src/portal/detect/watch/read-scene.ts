import { wordsOf } from '#shared/words.ts';
import { findMatches, type Sought, type Span } from '#shared/search/matches.ts';
import { BUILT_IN_RULES, CATCH_ALL, type BuiltInRule } from './built-in-rules.ts';

/** In characters. Further apart, a name and a word are usually in different items of a digest. */
const NEARBY = 250;
/** A post that repeats a name without end is not read without end. */
const MOST_NAMINGS = 30;

export interface Scene<Named> {
  rule: BuiltInRule;
  naming: Named;
  /** The nearest word of each of the rule's lists. */
  words: Span[];
}

const SOUGHT = BUILT_IN_RULES.map((rule) => ({
  rule,
  lists: rule.lists.map((list) => list.map(soughtOf)),
}));

/** The built-in rules whose words stand near a naming, the most specific first. */
export function scenesIn<Named extends Span>(text: string, namings: Named[]): Scene<Named>[] {
  const read = namings.slice(0, MOST_NAMINGS);
  const scenes = SOUGHT.flatMap(({ rule, lists }) => {
    for (const naming of read) {
      const words = wordsNear(text, naming, lists);
      if (words) return [{ rule, naming, words }];
    }
    return [];
  });
  return scenes.length > 1 ? scenes.filter(({ rule }) => rule !== CATCH_ALL) : scenes;
}

/** Such as `"selling" and "VPN"`. */
export function quoteWords(text: string, { words }: Scene<unknown>): string {
  return words.map(({ start, end }) => `"${text.slice(start, end)}"`).join(' and ');
}

function soughtOf(word: string): Sought {
  return { words: wordsOf(word), isPrefix: word.endsWith('*') };
}

function wordsNear(text: string, naming: Span, lists: Sought[][]): Span[] | undefined {
  const offset = Math.max(0, naming.start - NEARBY);
  const window = text.slice(offset, naming.end + NEARBY);
  const isCut = ({ start, end }: Span): boolean =>
    (start === offset && offset > 0) || (end === offset + window.length && end < text.length);
  const distanceOf = ({ start, end }: Span): number =>
    Math.max(start - naming.end, naming.start - end);

  const nearest: Span[] = [];
  for (const list of lists) {
    const [word] = findMatches(window, list)
      .map(({ start, end }) => ({ start: start + offset, end: end + offset }))
      // A word of the name itself, as in "Access Bank", says nothing.
      .filter((span) => !isCut(span) && distanceOf(span) >= 0)
      .toSorted((first, second) => distanceOf(first) - distanceOf(second));
    if (!word) return undefined;
    nearest.push(word);
  }
  return nearest;
}
