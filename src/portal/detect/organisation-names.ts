import { wordsOf } from '#shared/words.ts';

// prettier-ignore
export const LEGAL_FORMS = new Set([
  'ab', 'ag', 'as', 'bv', 'co', 'company', 'corp', 'corporation', 'gmbh', 'inc', 'incorporated',
  'kg', 'kk', 'limited', 'llc', 'llp', 'lp', 'ltd', 'ltda', 'nv', 'oy', 'plc', 'pte', 'pty', 'sa',
  'sarl', 'sas', 'spa', 'srl',
]);

/** "Smith & Sons, S.A." and "Smith and Sons SA" have the same words. */
export function nameWords(text: string): string[] {
  const withoutInitialDots = text.replace(/(?<=(?:^|[\s.,])\p{L})\.(?=\p{L}(?:[\s.,]|$))/gu, '');
  return wordsOf(withoutInitialDots).filter((word) => word !== 'and');
}

/** A name's words, without a leading "The" or a closing legal form. */
export function coreWords(name: string): string[] {
  const words = nameWords(name);
  while (words.length > 1 && LEGAL_FORMS.has(words.at(-1) ?? '')) words.pop();
  return words.length > 1 && words[0] === 'the' ? words.slice(1) : words;
}
