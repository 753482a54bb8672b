import { z } from 'zod';

export const DOCUMENT_REQUESTS = {
  'ticket:save-pdf': z.int().positive(),
  'print:finished': z.union([
    z.object({ title: z.string(), marking: z.string() }),
    z.object({ error: z.string() }),
  ]),
};

export interface DocumentReplies {
  /** The saved file's path, or null if the analyst cancelled. */
  'ticket:save-pdf': string | null;
}
