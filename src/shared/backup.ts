import { z } from 'zod';
import { PASSWORD_LENGTH } from './password-rule.ts';
import type { DatabaseAccess } from './portal-messages.ts';

const { least, most } = PASSWORD_LENGTH;

export const newPassphraseSchema = z
  .string()
  .min(least, `A passphrase needs at least ${least} characters.`)
  .max(most, `A passphrase has at most ${most} characters.`);

/** What it takes to read a backup. */
export const protectionSchema = z.enum(['passphrase', 'workspace_key', 'none']);
export type Protection = z.infer<typeof protectionSchema>;

const PROTECTION_WORDS: Record<Protection, string> = {
  passphrase: 'It opens anywhere with its passphrase.',
  workspace_key: "It opens only with this workspace's key. For another computer, use a passphrase.",
  none: 'Like the workspace, it is not encrypted.',
};

export interface BackupOrder {
  database: DatabaseAccess;
  file: string;
  passphrase?: string;
}

export const backupResultSchema = z.object({
  file: z.string(),
  bytes: z.int(),
  created_at: z.string(),
  protection: protectionSchema,
  /** False if they are in an OpenSearch cluster. */
  has_signals: z.boolean(),
});
export type BackupResult = z.infer<typeof backupResultSchema>;

export function describeBackup({
  file,
  protection,
  has_signals: hasSignals,
}: BackupResult): string {
  const gap = hasSignals ? '' : ' It holds no signals: take a snapshot of their OpenSearch index.';
  return `Backed up to ${file}. ${PROTECTION_WORDS[protection]}${gap}`;
}

export interface RestoreOrder {
  file: string;
  passphrase?: string;
  /** The keys that a backup with no passphrase may be under. */
  knownKeys: string[];
  /** The workspace that is replaced. */
  folder: string;
  /** Where its successor is built, beside the marker that says where that key is. */
  next: DatabaseAccess;
}

export const setAsideSchema = z.object({
  /** The folder that now holds what was there, if anything was. */
  set_aside: z.string().nullable(),
});
export type SetAside = z.infer<typeof setAsideSchema>;

export const restoreResultSchema = setAsideSchema.extend({
  file: z.string(),
  /** Null for a bare database, which does not say. */
  created_at: z.string().nullable(),
  encrypted: z.boolean(),
});
export type RestoreResult = z.infer<typeof restoreResultSchema>;

/** The work that the desktop hands to a process of its own. */
export type BackupJob =
  | ({ kind: 'back-up' } & BackupOrder)
  | ({ kind: 'restore' } & RestoreOrder)
  | { kind: 'start-afresh'; folder: string };
