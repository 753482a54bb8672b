import { z } from 'zod';
import { TLP_LEVELS } from '../api/basics.ts';
import { periodSchema } from '../api/hand-over.ts';
import { paperSchema, type Paper } from '../paper.ts';

export const HAND_OVER_NOTE_LENGTH = 10_000;

/** What a print page says of itself, for the margins and the file. */
const documentLabelSchema = z.object({
  /** Such as "Alert #12". */
  title: z.string(),
  /** Without its ending. */
  fileName: z.string(),
  tlp: z.enum(TLP_LEVELS),
  zone: z.string(),
});
export type DocumentLabel = z.infer<typeof documentLabelSchema>;

export const DOCUMENT_REQUESTS = {
  'ticket:save-pdf': z.int().positive(),
  'takedown:save-evidence': z.int().positive(),
  'hand-over:save-pdf': periodSchema.safeExtend({ note: z.string().max(HAND_OVER_NOTE_LENGTH) }),
  'print:finished': z.union([documentLabelSchema, z.object({ error: z.string() })]),
  'print:read-paper': z.undefined(),
  'print:set-paper': paperSchema,
};

export interface DocumentReplies {
  /** The saved file's path, or null if the analyst cancelled. */
  'ticket:save-pdf': string | null;
  'takedown:save-evidence': string | null;
  'hand-over:save-pdf': string | null;
  'print:read-paper': Paper;
}
