import { z } from 'zod';

export const draftSchema = z
  .object({ content: z.unknown().describe('Any JSON; null if nothing is kept under the key') })
  .meta({ id: 'Draft' });
export type Draft = z.infer<typeof draftSchema>;

export const draftListSchema = z.object({ data: z.array(draftSchema.extend({ key: z.string() })) });
export type DraftList = z.infer<typeof draftListSchema>;
