import { z } from 'zod';

export const storeSummarySchema = z
  .object({
    schema_version: z.int(),
    sqlite_version: z.string(),
    bytes: z.int(),
    rows: z.record(z.string(), z.int()).describe('By table'),
  })
  .meta({ id: 'StoreSummary' });
export type StoreSummary = z.infer<typeof storeSummarySchema>;
