import { z } from 'zod';
import { faultSchema } from '../fault.ts';
import type { Policy } from '../policy.ts';
import type { UpdateStatus } from '../update-status.ts';

export const MOST_UNSAVED = 100;

const unsavedWorkSchema = z.object({
  /** Such as "Note on alert #12". */
  title: z.string(),
  /** A stored draft outlasts its window. It holds up a restart, and closing need not ask. */
  isStored: z.boolean(),
});
export type UnsavedWork = z.infer<typeof unsavedWorkSchema>;

const nothing = z.undefined();

export const UPKEEP_REQUESTS = {
  'window:report-unsaved': z.array(unsavedWorkSchema).max(MOST_UNSAVED),
  'window:report-fault': faultSchema,
  'updates:read-status': nothing,
  'updates:check': nothing,
  'updates:restart': nothing,
  'policy:read': nothing,
  'diagnostics:save': nothing,
};

export interface UpkeepReplies {
  'updates:read-status': UpdateStatus;
  'policy:read': Policy;
  /** The saved file's path, or null if the analyst cancelled. */
  'diagnostics:save': string | null;
}

export interface UpkeepEvents {
  'updates:changed': undefined;
}
