import { parse } from 'hono/utils/cookie';
import { SESSION_COOKIE } from '#shared/api/auth.ts';
import { MINUTE_MS } from '#shared/durations.ts';
import { isStaff, type Role } from '#shared/permissions.ts';
import type { Database } from '../store/database.ts';
import { clientIds } from '../store/profiles.ts';
import { NOBODY, type Principal } from '../store/scope.ts';
import { getClient, subclientsOf } from './clients.ts';
import { findToken, hasExpired, markUsed, type Token } from './tokens.ts';
import { canSignIn, getUser, isService, mustActivate2fa, nameOf, type User } from './users.ts';
import type { Visit } from './visit.ts';

const NOTE_USE_EVERY_MS = 5 * MINUTE_MS;

type Identity = { principal: Principal } & Pick<Visit, 'session' | 'mustActivate2fa'>;

const STRANGER: Identity = { principal: NOBODY };

/** It reads the user afresh for each request, so that an administrator's change holds at once. */
export function identify(db: Database, headers: Headers, visit: Visit): Identity {
  const [, bearer] = /^Bearer +(\S+)$/i.exec(headers.get('Authorization') ?? '') ?? [];
  if (bearer) return byApiToken(db, bearer, visit);
  const secret = cookieIn(headers, SESSION_COOKIE);
  return secret ? bySession(db, secret) : STRANGER;
}

export function cookieIn(headers: Headers, name: string): string | undefined {
  return parse(headers.get('Cookie') ?? '', name)[name];
}

function bySession(db: Database, secret: string): Identity {
  const session = findToken(db, 'session', secret);
  if (!session || hasExpired(session)) return STRANGER;
  const user = getUser(db, session.user_id);
  if (!canSignIn(user)) return STRANGER;
  return { principal: principalOf(db, user), session, mustActivate2fa: mustActivate2fa(user) };
}

function byApiToken(db: Database, secret: string, { site }: Visit): Identity {
  const token = findToken(db, 'api', secret);
  if (!token || hasExpired(token)) return STRANGER;
  const user = getUser(db, token.user_id);
  if (user.disabled || !isService(user)) return STRANGER;
  if (!wasJustUsed(token)) site.afterReply(() => db.write(() => markUsed(db, token)));
  return { principal: principalOf(db, user) };
}

function wasJustUsed({ used_at: usedAt }: Token): boolean {
  return usedAt !== null && Date.now() - Date.parse(usedAt) < NOTE_USE_EVERY_MS;
}

export function principalOf(db: Database, user: User): Principal {
  const { id, modules } = getClient(db, user.client_id);
  const roles: Role[] = user.role === 'ROLE_ADMIN' ? [user.role, 'ROLE_ANALYST'] : [user.role];
  const visible = isStaff(roles)
    ? clientIds(db)
    : [id, ...subclientsOf(db, id).map((subclient) => subclient.id)];
  return { userId: user.id, name: nameOf(user), clientId: id, clientIds: visible, roles, modules };
}
