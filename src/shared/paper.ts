import { z } from 'zod';

export const paperSchema = z.enum(['a4', 'letter']);
export type Paper = z.infer<typeof paperSchema>;

export const PAPER_NAMES = { a4: 'A4', letter: 'Letter' } as const;

const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

/** The paper that offices use in a country, given by its two-letter code. */
export function usualPaperIn(country: string): Paper {
  return LETTER_COUNTRIES.includes(country) ? 'letter' : 'a4';
}
