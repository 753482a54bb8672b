import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { TAB_NAMES } from '../search/tabs.ts';
import { rangeOf } from '../search/timeframes.ts';
import { time } from './basics.ts';

export const SEARCH_NAME_LENGTH = 100;

const idList = z.array(z.int().positive()).max(LIMITS.pageLength).default([]);

export const searchSchema = z
  .strictObject({
    q: z.string().trim().min(1, 'A search needs a query').max(LIMITS.filterBytes),
    tab: z.enum(TAB_NAMES).nullable().default(null).describe('Null is the first with results'),
    timeframe: z
      .string()
      .refine((text) => !text || rangeOf(text), 'Use a preset such as last7d, or FROM..TO in days')
      .default('')
      .describe('A preset such as `last7d`, or days such as `2026-01-01..2026-01-31`'),
    industries: idList.describe('Ids in catalog/sectors'),
    locations: idList.describe('Ids in catalog/countries'),
  })
  .meta({ id: 'Search' });
export type Search = z.infer<typeof searchSchema>;

const name = z.string().trim().min(1, 'A saved search needs a name').max(SEARCH_NAME_LENGTH);

export const newSavedSearchSchema = z
  .strictObject({ name, search: searchSchema })
  .meta({ id: 'NewSavedSearch' });
export type NewSavedSearch = z.infer<typeof newSavedSearchSchema>;

export const savedSearchChangeSchema = newSavedSearchSchema
  .partial()
  .refine((change) => Object.keys(change).length > 0, 'Send a name or a search')
  .meta({ id: 'SavedSearchChange' });
export type SavedSearchChange = z.infer<typeof savedSearchChangeSchema>;

export const savedSearchSchema = z
  .object({ id: z.int(), name, search: searchSchema, created_at: time, updated_at: time })
  .meta({ id: 'SavedSearch' });
export type SavedSearch = z.infer<typeof savedSearchSchema>;

export const savedSearchesSchema = z.object({ data: z.array(savedSearchSchema), total: z.int() });
