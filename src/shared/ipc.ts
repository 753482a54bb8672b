import { z } from 'zod';

export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://watchfloor`;

export const workspaceKindSchema = z.enum(['local', 'sample']);
export type WorkspaceKind = z.infer<typeof workspaceKindSchema>;

export const themeSchema = z.enum(['system', 'light', 'dark']);
export type Theme = z.infer<typeof themeSchema>;

export const clockSchema = z.enum(['utc', 'local']);
export type Clock = z.infer<typeof clockSchema>;

const nothing = z.undefined();
const ticketId = z.int().positive();

/** What a window may ask of the main process, which checks each argument against its schema. */
export const REQUEST_SCHEMAS = {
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
  'workspace:switch': workspaceKindSchema,
  'import:choose-files': nothing,
  'import:dropped-paths': z.array(z.string().min(1)),
  'ticket:open-window': ticketId,
  'ticket:save-pdf': ticketId,
  'print:finished': z.union([
    z.object({ title: z.string(), marking: z.string() }),
    z.object({ error: z.string() }),
  ]),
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

interface Replies {
  'desktop:read-clock': Clock;
  'desktop:describe': DesktopDescription;
  /** The saved file's path, or null if the analyst cancelled. */
  'ticket:save-pdf': string | null;
  'desktop:save-text': string | null;
}
export type ReplyOf<Channel extends RequestChannel> = Channel extends keyof Replies
  ? Replies[Channel]
  : void;

/** Electron would wrap a thrown error's message in its own, so failures travel as values. */
export type Outcome<Value> = { value: Value } | { error: string };

/** What the main process tells windows. */
export interface DesktopEvents {
  /** The collections that changed, or "all" after a long run of changes or a restart. */
  'portal:changed': string[] | 'all';
  'desktop:clock-changed': Clock;
  'import:started': undefined;
  'desktop:problem': string;
  'desktop:navigate': string;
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
