import { serialize } from 'hono/utils/cookie';
import { SESSION_COOKIE, type SignedIn } from '#shared/api/auth.ts';
import { DAY_MS } from '#shared/durations.ts';
import { aboutUser, audit } from './audit-log.ts';
import { principalOf } from './identify.ts';
import { issueToken, revokeToken } from './tokens.ts';
import { authTypeOf, mustActivate2fa, updateUser, type User } from './users.ts';
import { signedInUser, visitOf, write, type Caller } from './visit.ts';

const SESSION_MS = DAY_MS;
const REMEMBERED_MS = 30 * DAY_MS;

interface SessionChoices {
  remember_me: boolean;
  redirect_path?: string | null;
}

/** Call this in the transaction that checked the user. The reply carries the cookie. */
export function openSession(caller: Caller, user: User, choices: SessionChoices): Response {
  const { db } = caller.stores;
  const { session: earlier } = visitOf(caller);
  if (earlier) revokeToken(db, earlier);
  const lifetime = choices.remember_me ? REMEMBERED_MS : SESSION_MS;
  const session = issueToken(db, { kind: 'session', userId: user.id }, lifetime);
  updateUser(db, user.id, { signed_in_at: new Date().toISOString() });
  audit(actingAs(caller, user), 'signed_in', aboutUser(user), authTypeOf(user));

  const reply: SignedIn = {
    username: user.email,
    expires_at: session.expires_at,
    activation_required: mustActivate2fa(user),
    redirect_path: choices.redirect_path,
  };
  const maxAge = choices.remember_me ? lifetime / 1000 : undefined;
  return withCookie(caller, reply, { name: SESSION_COOKIE, value: session.secret, maxAge });
}

/** Signing out twice is no fault. */
export async function closeSession(caller: Caller): Promise<void> {
  const { session } = visitOf(caller);
  if (!session) return;
  await write(caller, (db) => {
    revokeToken(db, session);
    audit(caller, 'signed_out', aboutUser(signedInUser(caller)));
  });
}

export function withoutSession(caller: Caller, reply: object): Response {
  return withCookie(caller, reply, { name: SESSION_COOKIE, value: '', maxAge: 0 });
}

export function withCookie(
  caller: Caller,
  reply: object,
  { name, value, maxAge }: { name: string; value: string; maxAge?: number },
): Response {
  const secure = visitOf(caller).site.url.startsWith('https:');
  const options = { httpOnly: true, sameSite: 'Strict', path: '/', secure, maxAge } as const;
  return Response.json(reply, { headers: { 'Set-Cookie': serialize(name, value, options) } });
}

/** The caller, once a password or a link has shown who they are. */
export function actingAs({ stores: { db }, visit }: Caller, user: User): Caller {
  return { stores: { db, principal: principalOf(db, user) }, visit };
}
