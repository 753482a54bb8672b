import { z } from 'zod';
import { optionalText, optionalTime, textList, tlpSchema } from './basics.ts';
import { INDICATOR_TYPES } from './indicators.ts';

/** How many distinct indicators one look-up takes, and how many hits it lists of each store. */
export const LOOKUP_LIMITS = { indicators: 10_000, hits: 20 } as const;

const LIST_KINDS = [
  'datacenter',
  'vpn',
  'popular',
  'dynamic_dns',
  'url_shortener',
  'other',
] as const;
export type ListKind = (typeof LIST_KINDS)[number];

const hitSchema = z
  .object({
    collection: z.string(),
    id: z.union([z.int(), z.string()]).describe("A signal's id is text"),
    name: z.string(),
    source: optionalText,
    published_at: optionalTime,
    tlp: tlpSchema,
    range: z.string().optional().describe('It lists the address only within this CIDR range'),
  })
  .meta({ id: 'Hit', description: 'A record that holds an indicator.' });
export type Hit = z.infer<typeof hitSchema>;

const listingSchema = z
  .object({
    kind: z.enum(LIST_KINDS),
    name: z.string(),
    parent: optionalText.describe('The listed domain, if only a parent of the host is listed'),
  })
  .meta({ id: 'Listing', description: 'An imported list that holds an address or a host.' });
export type Listing = z.infer<typeof listingSchema>;

export const networkFlagsSchema = z.object({
  is_private: z.boolean(),
  datacenters: textList.describe('The datacenter lists that hold it'),
  vpns: textList.describe('The VPN lists that hold it'),
});
export type NetworkFlags = z.infer<typeof networkFlagsSchema>;

export const lookupRequestSchema = z
  .object({
    text: z.string(),
    types: z
      .record(z.string(), z.enum(INDICATOR_TYPES))
      .default({})
      .describe('The chosen type of each ambiguous value, by the value in lower case'),
  })
  .meta({ id: 'LookupRequest' });
export type LookupRequest = z.infer<typeof lookupRequestSchema>;

const lookupRowSchema = z.object({
  type: z.enum(INDICATOR_TYPES),
  value: z.string(),
  alternative: z.enum(INDICATOR_TYPES).optional().describe('What else an ambiguous value may be'),
  unicode: z.string().optional().describe('An internationalised domain in its own letters'),
  hits: z.array(hitSchema),
  total: z.int().describe('How many records hold it, listed in `hits` or not'),
  host: z
    .object({ value: z.string(), total: z.int() })
    .optional()
    .describe("A URL's host, and how many records hold that"),
  network: networkFlagsSchema.optional().describe("For an IP address, or a URL's"),
  lists: z.array(listingSchema),
});
export type LookupRow = z.infer<typeof lookupRowSchema>;

export const lookupSchema = z.object({ data: z.array(lookupRowSchema) }).meta({ id: 'Lookup' });
export type Lookup = z.infer<typeof lookupSchema>;
