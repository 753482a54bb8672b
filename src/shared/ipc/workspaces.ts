import { z } from 'zod';

/** The two workspaces whose portal runs on this computer. Each one's id is its kind. */
const ownWorkspaceSchema = z.enum(['local', 'sample']);
export const workspaceKindSchema = z.enum([...ownWorkspaceSchema.options, 'team']);
export type WorkspaceKind = z.infer<typeof workspaceKindSchema>;

/** An id names the workspace's folder. */
export const teamIdSchema = z.string().regex(/^team-[\da-f]{12}$/);
export const workspaceIdSchema = z.union([ownWorkspaceSchema, teamIdSchema]);

export const LONGEST_NAME = 60;
export const workspaceNameSchema = z
  .string()
  .trim()
  .min(1, 'A workspace needs a name')
  .max(LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters`);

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
  /** The machine's policy names it, so it cannot be removed. */
  isPreset?: boolean;
}

export type WorkspaceEntry = OwnWorkspace | TeamWorkspace;

export const proxyLoginSchema = z.object({
  username: z.string().min(1, 'Username is required').max(256),
  password: z.string().max(1024),
});
export type ProxyLogin = z.infer<typeof proxyLoginSchema>;

export interface ProxyQuestion {
  /** As "host:port". */
  proxy: string;
  wasRefused: boolean;
}

/** What `portal:changed` names when a team portal has stopped accepting the sign-in. */
export const SIGN_IN_ENDED = 'sign_in';

const nothing = z.undefined();

export const WORKSPACE_REQUESTS = {
  'workspace:list': nothing,
  'workspace:switch': workspaceIdSchema,
  /** The address may be a whole invitation link. With no name, the host's is used. */
  'workspace:add': z.object({ address: z.string(), name: workspaceNameSchema.optional() }),
  'workspace:rename': z.object({ id: teamIdSchema, name: workspaceNameSchema }),
  'workspace:remove': teamIdSchema,
  'workspace:count-unsent': teamIdSchema,
  'workspace:sign-out': nothing,
  'saml:start': z.object({ username: z.string(), rememberMe: z.boolean() }),
  /** The link that the browser ended on, for a computer where it does not open the app. */
  'saml:finish': z.string().max(4096),
  'saml:cancel': nothing,
  'proxy:read-question': nothing,
  'proxy:answer': proxyLoginSchema.nullable(),
};

export interface WorkspaceReplies {
  'workspace:list': { current: WorkspaceEntry; entries: WorkspaceEntry[] };
  'workspace:count-unsent': number;
  'proxy:read-question': ProxyQuestion | null;
}

export interface WorkspaceEvents {
  /** The collections that changed, or "all" after a long run of changes or a restart. */
  'portal:changed': string[] | 'all';
  /** A proxy wants a username and password. */
  'proxy:asked': undefined;
}
