import { z } from 'zod';
import { optionalTime } from './basics.ts';

const label = z.string().trim().min(1, 'It cannot be blank').max(300);
const labels = z.array(label).max(2000);
const idsOrNames = z.array(z.union([z.int(), label])).max(2000);

export const brandSchema = z.object({
  name: label,
  keywords: labels.default([]),
  domains: labels.default([]),
});
export type Brand = z.infer<typeof brandSchema>;

export const MOST_SUPPLIERS = 10_000;

export const newSupplierSchema = z.object({
  name: label,
  domains: labels.default([]),
  products: labels
    .default([])
    .describe('Whose vulnerabilities to list. With none, all from the vendor of this name'),
});
export type NewSupplier = z.infer<typeof newSupplierSchema>;

export const supplierSchema = newSupplierSchema.extend({ id: z.string() });
export type Supplier = z.infer<typeof supplierSchema>;

export const profileSchema = z
  .object({
    names: labels.default([]),
    industry_sectors: labels.default([]),
    locations: labels.default([]),
    technologies: labels.default([]),
    brands: z.array(brandSchema).default([]),
    suppliers: z.array(supplierSchema).default([]),
    alerts_since: optionalTime.describe('Older findings raise no alert; null means all time'),
    updated_at: optionalTime.describe('Null until the profile is first saved'),
  })
  .meta({ id: 'Profile' });
export type Profile = z.infer<typeof profileSchema>;

export function ownDomainsOf({ brands }: Pick<Profile, 'brands'>): string[] {
  return [...new Set(brands.flatMap(({ domains }) => domains))];
}

export const profileChangeSchema = z
  .strictObject({
    names: labels,
    industry_sectors: idsOrNames,
    locations: idsOrNames,
    technologies: idsOrNames,
    brands: z.array(brandSchema).max(2000),
    suppliers: z
      .array(supplierSchema.partial({ id: true }))
      .max(MOST_SUPPLIERS, 'A profile holds at most 10,000 suppliers')
      .describe('One with no `id` keeps the id that its name has'),
    alerts_since: z.string().nullable().describe('A date, a time, or date maths such as `now-30d`'),
    updated_at: z.unknown().describe('Ignored, so that a profile can be sent back as it came'),
  })
  .partial()
  .meta({ id: 'ProfileChange' });
export type ProfileChange = z.infer<typeof profileChangeSchema>;

const outcomeSchema = z.object({
  since: optionalTime,
  findings: z.int(),
  alerts: z.int().describe('Findings that have no alert yet'),
});

export const previewSchema = z
  .object({
    periods: z.array(
      outcomeSchema.extend({ days: z.int().nullable().describe('Null is all time') }),
    ),
    chosen: outcomeSchema.describe("For the profile's own `alerts_since`"),
    newest_finding_at: optionalTime,
  })
  .meta({ id: 'ProfilePreview' });
export type Preview = z.infer<typeof previewSchema>;

export const suggestionQuerySchema = z.object({
  field: z.enum(['names', 'domains', 'industry_sectors', 'locations', 'technologies']),
  text: z.string().trim().max(300).default(''),
});
export type SuggestionQuery = z.infer<typeof suggestionQuerySchema>;

export const suggestionsSchema = z.object({
  data: z.array(
    z.object({
      value: z.string(),
      count: z.int().describe('Vulnerabilities for a technology; leak-site claims for the rest'),
    }),
  ),
});
export type Suggestion = z.infer<typeof suggestionsSchema>['data'][number];
