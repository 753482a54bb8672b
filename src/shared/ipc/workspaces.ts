import { z } from 'zod';

export const workspaceKindSchema = z.enum(['local', 'sample']);
export type WorkspaceKind = z.infer<typeof workspaceKindSchema>;

export const WORKSPACE_REQUESTS = {
  'workspace:switch': workspaceKindSchema,
};

export interface WorkspaceReplies {}

export interface WorkspaceEvents {
  /** The collections that changed, or "all" after a long run of changes or a restart. */
  'portal:changed': string[] | 'all';
}
