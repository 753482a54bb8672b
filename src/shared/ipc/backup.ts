import { z } from 'zod';
import { newPassphraseSchema, type BackupResult } from '../backup.ts';

export const BACKUP_REQUESTS = {
  'backup:save': newPassphraseSchema.optional(),
  'backup:choose': z.undefined(),
  /** Restores the file that was chosen last, with this passphrase. A page cannot name a file. */
  'backup:restore': z.string().max(4096).optional(),
  'backup:start-afresh': z.undefined(),
};

export interface BackupReplies {
  /** Null if the analyst cancelled. */
  'backup:save': BackupResult | null;
  /** The file's name, or null if the analyst cancelled. */
  'backup:choose': string | null;
}
