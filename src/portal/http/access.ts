import { ApiError } from '#shared/api-error.ts';
import {
  ROLES,
  STAFF_ROLES,
  WRITING_ROLES,
  type Permission,
  type Role,
} from '#shared/permissions.ts';
import type { Caller } from '../auth/visit.ts';
import { assertMayRead, NOBODY } from '../store/scope.ts';

interface Audience {
  roles: readonly Role[];
  refusal?: string;
}

const AUDIENCES = {
  /** Any user, even one who has yet to set up the 2FA that is forced on them. */
  newcomer: { roles: ROLES },
  member: { roles: ROLES },
  person: {
    roles: ROLES.filter((role) => role !== 'ROLE_CLIENT_SERVICE'),
    refusal: 'A service user cannot do this.',
  },
  analyst: { roles: WRITING_ROLES, refusal: 'Only an analyst can do this.' },
  staff: { roles: STAFF_ROLES, refusal: "Only the portal's analysts can do this." },
  admin: { roles: ['ROLE_ADMIN'], refusal: 'Only an administrator can do this.' },
} satisfies Record<string, Audience>;

/** Who may call a route. `cross-site` is `public`, and another site's page may post to it too. */
export type Access = 'cross-site' | 'public' | keyof typeof AUDIENCES;

export interface Guarded {
  /** It has no default, so no route is open because someone forgot. */
  access: Access;
  /** What the caller's modules must grant. */
  permission?: Permission;
}

export function needsSignIn(access: Access): access is keyof typeof AUDIENCES {
  return access in AUDIENCES;
}

/** This lets a caller in. Which records they then see is the store's to decide. */
export function assertAccess(
  { access, permission = 'everyone' }: Guarded,
  { stores: { principal }, visit }: Caller,
): void {
  if (visit?.isFromForeignOrigin && access !== 'cross-site') {
    throw new ApiError('Forbidden', 'The portal takes no requests from other sites.');
  }
  if (!needsSignIn(access)) return;
  if (principal.userId === NOBODY.userId) {
    throw new ApiError('Unauthorized', 'Sign in first, or send an API token.');
  }
  if (visit?.mustActivate2fa && access !== 'newcomer') {
    throw new ApiError('ActivationRequired', 'Set up two-factor authentication first.');
  }
  const { roles, refusal = 'You cannot do this.' }: Audience = AUDIENCES[access];
  if (!principal.roles.some((role) => roles.includes(role))) {
    throw new ApiError('Forbidden', refusal);
  }
  assertMayRead(principal, { permission });
}
