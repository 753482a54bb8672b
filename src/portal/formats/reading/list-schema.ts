import { z } from 'zod';

/** A list that may be missing or null. */
export function listSchema<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}
