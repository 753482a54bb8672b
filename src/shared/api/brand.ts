import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { hostCheckSchema } from './host-checks.ts';
import { brandSchema, profileChangeSchema } from './profile.ts';

export const brandCheckSchema = z
  .object({
    hosts: z
      .array(z.string())
      .max(LIMITS.brandHosts, 'A brand check holds at most 100,000 hosts')
      .describe('Host names or URLs, which may be defanged'),
    brands: profileChangeSchema.shape.brands.describe("To try in place of the profile's"),
  })
  .meta({ id: 'BrandCheck' });
export type BrandCheck = z.infer<typeof brandCheckSchema>;

const brandMatchSchema = z
  .object({
    host: z.string().describe('As it was sent'),
    brand: z.string(),
    score: z.int().describe('From 50, the least that raises an alert, to 100'),
    reasons: z.array(z.string()),
  })
  .meta({ id: 'BrandMatch' });
export type BrandMatch = z.infer<typeof brandMatchSchema>;

export const brandMatchesSchema = z.object({ data: z.array(brandMatchSchema) });

export const keywordPreviewRequestSchema = z.object({ brand: brandSchema });

export const keywordPreviewsSchema = z.object({
  data: z.array(
    z.object({
      keyword: z.string(),
      hosts: z.int().describe('How many stored hosts it matches'),
      examples: z.array(brandMatchSchema).describe('The lowest scores first'),
    }),
  ),
});
export type KeywordPreview = z.infer<typeof keywordPreviewsSchema>['data'][number];

export const variationsSchema = z.object({
  data: z.array(z.object({ host: z.string(), check: hostCheckSchema.nullable() })),
});
export type Variation = z.infer<typeof variationsSchema>['data'][number];
