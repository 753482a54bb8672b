import { z } from 'zod';
import { optionalText, optionalTime, tlpSchema } from './basics.ts';
import { networkFlagsSchema } from './lookup.ts';

export const ipSchema = z
  .object({
    id: z.string().describe('The address itself'),
    title: z.string(),
    ip: z.string(),
    hostname: optionalText.describe('A host name that a signal gave with it; never resolved'),
    ...networkFlagsSchema.shape,
    source: optionalText.describe('The source of the newest record that holds it'),
    source_ids: z.array(z.int()).default([]).describe('Entries in the Sources catalogue'),
    published_at: optionalTime.describe('The date of the newest record that holds it'),
    tlp: tlpSchema.describe('The strictest marking that it has in any record'),
    sightings: z.int().default(0).describe('How many reports, alerts and signals hold it'),
  })
  .meta({ id: 'IpAddress' });
export type Ip = z.infer<typeof ipSchema>;
