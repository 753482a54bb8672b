// The ways in which a keyword is disguised, as patterns over a name without its separators.

export type Disguise = 'none' | 'added' | 'padded' | 'swapped' | 'dropped' | 'slipped' | 'replaced';

export interface Spelling {
  disguise: Disguise;
  pattern: RegExp;
}

/** What passes for a letter, or for a pair of them, at a glance. */
// prettier-ignore
export const LOOK_ALIKES: Record<string, string[]> = {
  a: ['4'], b: ['6', '8'], d: ['cl'], e: ['3'], g: ['q', '9'], i: ['l', '1'], l: ['i', '1'],
  m: ['rn', 'nn'], o: ['0'], q: ['g'], s: ['5'], t: ['7'], u: ['v'], w: ['vv'], z: ['2'],
  rn: ['m'],
};

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const VOWELS = 'aeiou';
/** A shorter keyword is one letter away from too many other names. */
const SHORTEST_MISSPELT = 5;
/** Patterns grow with the square of a keyword's length. */
const LONGEST_MISSPELT = 30;

export function spellingsOf(keyword: string): Spelling[] {
  const letters = lettersOf(keyword);
  const parts = letters.map(patternOf);
  const plain = spelling('none', [parts]);
  if (!canBeMisspelt(keyword)) return [plain];

  const places = [...parts.keys()];
  const gaps = places.slice(1);
  const added = gaps.map((at) => withExtra(parts, at));
  const padded = gaps.flatMap((at) =>
    gaps.filter((next) => next > at).map((next) => withExtra(withExtra(parts, next), at)),
  );
  const swapped = gaps.map((at) => withSwap(parts, at));
  const dropped = places.map((at) => parts.toSpliced(at, 1));
  const slipped = letters.map((letter, at) => parts.with(at, anyOf([letter, ...slipsOf(letter)])));
  const replaced = places.map((at) => parts.with(at, '.'));
  return [
    plain,
    spelling('added', added),
    spelling('padded', padded),
    spelling('swapped', swapped),
    spelling('dropped', dropped),
    spelling('slipped', slipped),
    spelling('replaced', replaced),
  ];
}

/** Matches whatever any spelling of the keywords does, and a little more, at much less cost. */
export function sieveFor(keywords: string[]): RegExp {
  const patterns = keywords.flatMap((keyword) => {
    const parts = lettersOf(keyword).map(patternOf);
    if (!canBeMisspelt(keyword)) return [parts.join('')];
    const places = [...parts.keys()];
    const last = parts.length - 1;
    const lacking = places.map((at) => parts.with(at, at === 0 || at === last ? '' : '.?'));
    const swapped = places.slice(1).map((at) => withSwap(parts, at));
    return [parts.join('.?'), ...[...lacking, ...swapped].map((word) => word.join(''))];
  });
  return new RegExp(patterns.join('|'));
}

/** The keys on either side of a letter, and for a vowel the other vowels. */
export function slipsOf(letter: string): string[] {
  const row = KEYBOARD.find((keys) => keys.includes(letter)) ?? '';
  const at = row.indexOf(letter);
  const vowels = VOWELS.includes(letter) ? VOWELS.split('') : [];
  return [row.charAt(at - 1), row.charAt(at + 1), ...vowels].filter((key) => key && key !== letter);
}

/** Swaps an item with the one before it. */
export function withSwap(items: string[], at: number): string[] {
  return items.toSpliced(at - 1, 2, ...items.slice(at - 1, at + 1).toReversed());
}

function lettersOf(keyword: string): string[] {
  return keyword.match(/rn|./gu) ?? [];
}

function patternOf(letter: string): string {
  return anyOf([letter, ...(LOOK_ALIKES[letter] ?? [])]);
}

function canBeMisspelt({ length }: string): boolean {
  return length >= SHORTEST_MISSPELT && length <= LONGEST_MISSPELT;
}

function withExtra(parts: string[], at: number): string[] {
  return parts.toSpliced(at, 0, '.');
}

function spelling(disguise: Disguise, words: string[][]): Spelling {
  return { disguise, pattern: new RegExp(words.map((parts) => parts.join('')).join('|'), 'g') };
}

function anyOf(texts: string[]): string {
  // A class of letters is tested much faster than a choice between them.
  const isLetters = texts.every((text) => text.length === 1);
  return isLetters ? `[${texts.join('')}]` : `(?:${texts.join('|')})`;
}
