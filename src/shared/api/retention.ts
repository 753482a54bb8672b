import { z } from 'zod';

export const retentionSchema = z
  .object({
    signal_days: z
      .int()
      .min(1)
      .max(36_500)
      .nullable()
      .describe('Older signals are removed, unless a ticket cites them. Null keeps them all'),
  })
  .meta({ id: 'Retention' });
export type Retention = z.infer<typeof retentionSchema>;
