import { ApiError } from '#shared/api-error.ts';
import { SERVICE_USER_MESSAGE, type LoginRequest } from '#shared/api/auth.ts';
import type { AttemptKeys } from './attempts.ts';
import { aboutUser, audit } from './audit-log.ts';
import { isRightPassword } from './passwords.ts';
import { spendCode } from './second-factor.ts';
import { openSession } from './sessions.ts';
import { findUserByEmail, getUser, isService, statusOf, type User } from './users.ts';
import { signedInUser, visitOf, write, type Caller } from './visit.ts';

export async function logIn(caller: Caller, request: LoginRequest): Promise<Response> {
  const { attempts } = visitOf(caller).site;
  const forgive = attempts.count(guessAt(caller, request.username));
  const known = findUserByEmail(caller.stores.db, request.username);
  const isRight = await isRightPassword(request.password, known?.password_hash ?? null);

  // A refusal is returned, because throwing it would undo its entry in the audit log.
  const outcome = await write(caller, (db) => {
    // The account may have changed while the hash was being computed.
    const user = known && getUser(db, known.id);
    if (!user) return refuse(caller, user, 'There is no such user');
    if (!isRight || user.password_hash !== known.password_hash) {
      return refuse(caller, user, 'The password is wrong');
    }
    if (statusOf(user) !== 'active') return refuse(caller, user, `The user is ${statusOf(user)}`);
    if (isService(user)) return new ApiError('ServiceUser', SERVICE_USER_MESSAGE);
    if (user.uses_saml) return refuse(caller, user, 'The client uses single sign-on');
    forgive();
    return checkSecondFactor(caller, user, request.code) ?? openSession(caller, user, request);
  });
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}

/** Someone at an unlocked desk must not be able to take the account. */
export async function confirmPassword(caller: Caller, password = ''): Promise<User> {
  const user = signedInUser(caller);
  if (user.uses_saml) {
    throw new ApiError('Conflict', "Your organisation's identity provider looks after sign-in.");
  }
  const forgive = visitOf(caller).site.attempts.count(guessAt(caller, user.email));
  if (!(await isRightPassword(password, user.password_hash))) {
    throw new ApiError('Forbidden', 'That is not your current password.');
  }
  forgive();
  return user;
}

function guessAt(caller: Caller, account: string): AttemptKeys {
  const { network } = visitOf(caller);
  return { account, address: network, accountFromAddress: `${account} ${network}` };
}

function checkSecondFactor(caller: Caller, user: User, code?: string | null): ApiError | undefined {
  if (!user.totp_secret) return undefined;
  if (!code) return new ApiError('CodeRequired', 'Code is required');
  const forgive = visitOf(caller).site.attempts.count({ code: user.email });
  if (spendCode(caller.stores.db, user, code)) {
    forgive();
    return undefined;
  }
  audit(caller, 'sign_in_failed', aboutUser(user), 'The code is wrong');
  return new ApiError('CodeRequired', 'That code is wrong, or has been used already.');
}

/** The reason is for the audit log alone. An unknown name is left out: it may be a password. */
function refuse(caller: Caller, user: User | undefined, reason: string): ApiError {
  audit(caller, 'sign_in_failed', user ? aboutUser(user) : { name: '', clientId: null }, reason);
  return new ApiError('Unauthorized', 'Incorrect username or password.');
}
