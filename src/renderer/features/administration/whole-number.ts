import { z } from 'zod';

/** The text of a field that holds a whole number. */
export function wholeNumberText(least: number, most: number): z.ZodString {
  const range = `${least.toLocaleString('en-GB')} to ${most.toLocaleString('en-GB')}`;
  const isInRange = (text: string): boolean =>
    /^[+-]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z.string().trim().refine(isInRange, `Give a whole number from ${range}`);
}
