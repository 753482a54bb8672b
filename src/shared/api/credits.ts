import { z } from 'zod';
import { optionalText, time } from './basics.ts';

export const balanceSchema = z
  .object({
    available: z.int(),
    metered: z.boolean().describe('False until an administrator first grants credits'),
    low: z.boolean(),
  })
  .meta({ id: 'Balance' });
export type Balance = z.infer<typeof balanceSchema>;

export const ledgerEntrySchema = z
  .object({
    id: z.int(),
    kind: z.enum(['grant', 'debit', 'refund']),
    amount: z.int(),
    balance: z.int().describe('After this entry'),
    ticket_id: z.int().nullable(),
    note: optionalText,
    author: z.string(),
    created_at: time,
  })
  .meta({ id: 'LedgerEntry' });
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

export const grantSchema = z
  .strictObject({
    client_id: z.int().optional().describe("The default is the caller's own client"),
    amount: z
      .int()
      .min(-1_000_000)
      .max(1_000_000)
      .refine((amount) => amount !== 0, 'Give an amount other than 0'),
    note: z.string().trim().max(500).optional(),
  })
  .meta({ id: 'Grant' });
export type Grant = z.infer<typeof grantSchema>;
