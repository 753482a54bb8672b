import { z } from 'zod';
import { tlpSchema } from './api/basics.ts';
import { paperSchema } from './paper.ts';

/**
 * With this variable set, the app prints one ticket and exits. It is not an argument, because a
 * `watchfloor://` link can smuggle those in.
 */
export const PRINT_JOB_VARIABLE = 'WATCHFLOOR_PRINT_JOB';

export const printJobSchema = z.object({
  ticketId: z.int(),
  paper: paperSchema.optional(),
  dataFolder: z.string(),
  /** A scratch folder that the caller makes and removes. The results are left in it. */
  jobFolder: z.string(),
});
export type PrintJob = z.infer<typeof printJobSchema>;

/** Results are files because standard output also carries Chromium's own messages. */
export const JOB_FILES = { pdf: 'ticket.pdf', outcome: 'outcome.json' };

export const jobOutcomeSchema = z.union([
  z.object({ error: z.string() }),
  z.object({ tlp: tlpSchema, paper: paperSchema }),
]);
export type JobOutcome = z.infer<typeof jobOutcomeSchema>;
