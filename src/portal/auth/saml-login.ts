import { randomUUID } from 'node:crypto';
import { ApiError, messageOf } from '#shared/api-error.ts';
import type { SamlStartRequest } from '#shared/api/auth.ts';
import { MINUTE_MS } from '#shared/durations.ts';
import { audit } from './audit-log.ts';
import { getClient } from './clients.ts';
import { userOrStandIn } from './precheck.ts';
import { SAML_REQUEST_MS, type SamlRequest } from './saml-requests.ts';
import { openSession, withCookie } from './sessions.ts';
import { digestOfSecret, issueToken, markUsed, randomSecret, unusedToken } from './tokens.ts';
import { canSignIn, findUserByEmail, getUser, type User } from './users.ts';
import { limited, visitOf, write, type Caller } from './visit.ts';

export const VERIFIER_COOKIE = 'watchfloor_saml';

const CODE_MS = 5 * MINUTE_MS;
const LONGEST_REASON = 300;

export async function startSaml(caller: Caller, start: SamlStartRequest): Promise<Response> {
  const { site } = visitOf(caller);
  const user = userOrStandIn(caller, start.username);
  if (!user?.uses_saml) throw new ApiError('BadRequest', 'This address signs in with a password.');

  const verifier = randomSecret();
  const challenge = start.challenge ?? digestOfSecret(verifier);
  const requestId = `_${randomUUID()}`;
  const client = getClient(caller.stores.db, user.client_id);
  site.samlRequests.add(requestId, { ...start, challenge, clientId: client.id });

  const { signInUrl } = await import('./saml-provider.ts');
  const reply = { redirect_url: await signInUrl({ site, client, requestId }) };
  if (start.challenge) return Response.json(reply);
  const maxAge = (SAML_REQUEST_MS + CODE_MS) / 1000;
  return withCookie(caller, reply, { name: VERIFIER_COOKIE, value: verifier, maxAge });
}

/** Turns the identity provider's answer into a code. The browser that brings it gets no session. */
export async function acceptSamlResponse(
  caller: Caller,
  requestId: string,
  response: string,
): Promise<string> {
  const { site, network } = visitOf(caller);
  const forgive = site.attempts.count({ address: network });
  const request = site.samlRequests.find(requestId);
  if (!request) {
    const message = 'This sign-in is over, or was not started in Watchfloor. Start it again there.';
    throw new ApiError('Forbidden', message);
  }
  const client = getClient(caller.stores.db, request.clientId);
  const { assertedAddresses } = await import('./saml-provider.ts');
  const addresses = await assertedAddresses({ site, client, requestId }, response).catch(
    (error: unknown) =>
      refuse(caller, request, "The identity provider's answer is not valid.", messageOf(error)),
  );
  const user = await vouchedUser(caller, request, addresses);
  forgive();
  const code = { kind: 'saml', userId: user.id, note: JSON.stringify(request) } as const;
  return write(caller, (db) => issueToken(db, code, CODE_MS).secret);
}

/** Any program can register the app's links, so the code alone must be worth nothing. */
export function redeemSamlCode(caller: Caller, code: string, verifier = ''): Promise<Response> {
  return write(caller, (db) =>
    limited(caller, () => {
      const token = unusedToken(db, 'saml', code);
      const request: SamlRequest = JSON.parse(token.note);
      if (digestOfSecret(verifier) !== request.challenge) {
        throw new ApiError('Forbidden', 'This sign-in was started somewhere else.');
      }
      markUsed(db, token);
      return openSession(caller, getUser(db, token.user_id), request);
    }),
  );
}

/** A client's provider vouches only for that client's users. */
async function vouchedUser(
  caller: Caller,
  request: SamlRequest,
  addresses: string[],
): Promise<User> {
  const { username, clientId } = request;
  if (!addresses.includes(username)) {
    const message = `The identity provider signed in someone other than ${username}.`;
    return refuse(caller, request, message, `It named ${addresses.join(' and ') || 'nobody'}`);
  }
  const user = findUserByEmail(caller.stores.db, username);
  if (user?.client_id === clientId && canSignIn(user)) return user;
  const message = `${username} has no active account here. Ask your administrator for an invitation.`;
  return refuse(caller, request, message, 'There is no such active user');
}

async function refuse(
  caller: Caller,
  { username, clientId }: SamlRequest,
  message: string,
  reason: string,
): Promise<never> {
  const detail = `SAML: ${reason.slice(0, LONGEST_REASON)}`;
  await write(caller, () => audit(caller, 'sign_in_failed', { name: username, clientId }, detail));
  throw new ApiError('Forbidden', message);
}
