import { z } from 'zod';

/** The two workspaces whose portal runs on this computer. Each one's id is its kind. */
export const ownWorkspaceSchema = z.enum(['local', 'sample']);
export const workspaceKindSchema = z.enum([...ownWorkspaceSchema.options, 'team']);
export type WorkspaceKind = z.infer<typeof workspaceKindSchema>;

/** An id names the workspace's folder. */
export const teamIdSchema = z.string().regex(/^team-[\da-f]{12}$/);
export const workspaceIdSchema = z.union([ownWorkspaceSchema, teamIdSchema]);

export const workspaceNameSchema = z
  .string()
  .trim()
  .min(1, 'A workspace needs a name')
  .max(60, 'A name has at most 60 characters');

export interface OwnWorkspace {
  id: string;
  kind: z.infer<typeof ownWorkspaceSchema>;
  name: string;
}

export interface TeamWorkspace {
  id: string;
  kind: 'team';
  name: string;
  /** The portal's origin, such as `https://portal.example`. */
  address: string;
}

export type WorkspaceEntry = OwnWorkspace | TeamWorkspace;

export const WORKSPACE_REQUESTS = {
  'workspace:switch': workspaceIdSchema,
};

export interface WorkspaceReplies {}

export interface WorkspaceEvents {
  /** The collections that changed, or "all" after a long run of changes or a restart. */
  'portal:changed': string[] | 'all';
  /** A proxy, named as "host:port", wants a username and password. */
  'proxy:asked': string;
}
