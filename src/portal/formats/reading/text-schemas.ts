import { z } from 'zod';

function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A name or title: required, on one line, without stray spaces. */
export const nameSchema = z
  .union([z.string(), z.number().transform(String)], 'It is missing')
  .transform(tidy)
  .refine(Boolean, 'It is empty');

/** Optional prose. Null, an empty text and a missing field all mean that there is none. */
export const proseSchema = z
  .string()
  .nullish()
  .transform((text) => text?.replace(/\r\n?/g, '\n').trim() || undefined);
