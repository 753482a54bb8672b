import { z } from 'zod';
import { BACKUP_REQUESTS, type BackupReplies } from './ipc/backup.ts';
import { DOCUMENT_REQUESTS, type DocumentReplies } from './ipc/documents.ts';
import { OFFLINE_REQUESTS, type OfflineEvents, type OfflineReplies } from './ipc/offline.ts';
import { UPKEEP_REQUESTS, type UpkeepEvents, type UpkeepReplies } from './ipc/upkeep.ts';
import { WINDOW_REQUESTS, type WindowEvents, type WindowReplies } from './ipc/windows.ts';
import { WORKSPACE_REQUESTS } from './ipc/workspaces.ts';
import type { WorkspaceEvents, WorkspaceKind, WorkspaceReplies } from './ipc/workspaces.ts';

export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://watchfloor`;

export const themeSchema = z.enum(['system', 'light', 'dark']);
export type Theme = z.infer<typeof themeSchema>;

export const clockSchema = z.enum(['utc', 'local']);
export type Clock = z.infer<typeof clockSchema>;

const nothing = z.undefined();

/** What a window may ask of the main process, which checks each argument against its schema. */
export const REQUEST_SCHEMAS = {
  ...BACKUP_REQUESTS,
  ...DOCUMENT_REQUESTS,
  ...OFFLINE_REQUESTS,
  ...UPKEEP_REQUESTS,
  ...WINDOW_REQUESTS,
  ...WORKSPACE_REQUESTS,
  'desktop:describe': nothing,
  'desktop:set-theme': themeSchema,
  'desktop:read-clock': nothing,
  'desktop:set-clock': clockSchema,
  'desktop:open-link': z.url({ protocol: /^https?$/ }).max(4096),
  'desktop:copy': z.string().max(1_000_000),
  'desktop:save-text': z.object({
    fileName: z.string().regex(/^[\w.-]{1,120}\.(?:json|csv|txt)$/),
    text: z.string(),
  }),
  'desktop:save-download': z.object({
    /** After `/api/v0/`. */
    path: z.string().regex(/^[\w/-]+$/),
    fileName: z.string().min(1).max(255),
  }),
  'import:choose-files': nothing,
  'import:dropped-paths': z.array(z.string().min(1)),
};
export type RequestChannel = keyof typeof REQUEST_SCHEMAS;
export type RequestOf<Channel extends RequestChannel> = z.infer<(typeof REQUEST_SCHEMAS)[Channel]>;

export interface DesktopDescription {
  workspace: WorkspaceKind;
  /** Null if the workspace could not be opened. */
  keySource: KeySource | null;
  theme: Theme;
  clock: Clock;
  version: string;
}

export const keySourceSchema = z.enum(['keychain', 'environment', 'none']);
export type KeySource = z.infer<typeof keySourceSchema>;

interface Replies
  extends
    BackupReplies,
    DocumentReplies,
    OfflineReplies,
    UpkeepReplies,
    WindowReplies,
    WorkspaceReplies {
  'desktop:read-clock': Clock;
  'desktop:describe': DesktopDescription;
  /** The saved file's path, or null if the analyst cancelled. */
  'desktop:save-download': string | null;
  'desktop:save-text': string | null;
}
export type ReplyOf<Channel extends RequestChannel> = Channel extends keyof Replies
  ? Replies[Channel]
  : void;

/** Electron would wrap a thrown error's message in its own, so failures travel as values. */
export type Outcome<Value> = { value: Value } | { error: string };

/** What the main process tells windows. */
export interface DesktopEvents extends OfflineEvents, UpkeepEvents, WindowEvents, WorkspaceEvents {
  'desktop:clock-changed': Clock;
  'import:started': undefined;
  'desktop:problem': string;
}

export interface DesktopBridge {
  request<Channel extends RequestChannel>(
    channel: Channel,
    argument: RequestOf<Channel>,
  ): Promise<Outcome<ReplyOf<Channel>>>;
  /** Imports the dropped files and folders that are on disk, and says for each whether it was. */
  importDropped(files: object[]): boolean[];
  /** Returns the function that stops listening. */
  listen<Channel extends keyof DesktopEvents>(
    channel: Channel,
    listener: (payload: DesktopEvents[Channel]) => void,
  ): () => void;
}
