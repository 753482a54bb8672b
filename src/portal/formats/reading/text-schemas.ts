import { z } from 'zod';
import { withLineFeeds } from './lines.ts';

/** With one plain space between words. Most texts are so already, and are not copied. */
export function singleSpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ');
}

/** A name or title: required, on one line, without stray spaces. */
export const nameSchema = z
  .union([z.string(), z.number().transform(String)], 'It is missing')
  .transform((text) => singleSpaced(text).trim())
  .refine(Boolean, 'It is empty');

/** Optional prose. Null, an empty text and a missing field all mean that there is none. */
export const proseSchema = z
  .string()
  .nullish()
  .transform((text) => (text && withLineFeeds(text).trim()) || undefined);
