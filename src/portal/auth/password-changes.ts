import { ApiError } from '#shared/api-error.ts';
import type { Delivery } from '#shared/api/administration.ts';
import { DAY_MS, HOUR_MS } from '#shared/durations.ts';
import { aboutUser, audit } from './audit-log.ts';
import { resetLetter, type Link } from './letters.ts';
import { deliver, issueLink } from './mailed-links.ts';
import { confirmPassword } from './password-login.ts';
import { hashPassword } from './passwords.ts';
import { actingAs } from './sessions.ts';
import { markUsed, revokeTokens, unusedToken, type Token } from './tokens.ts';
import { canSignIn, findUserByEmail, getUser, updateUser, type User } from './users.ts';
import { limited, visitOf, write, type Caller } from './visit.ts';

const RESET_MS = HOUR_MS;
/** Longer, because it may have to be passed on by hand. */
const ADMINISTRATORS_RESET_MS = DAY_MS;

/** The account is looked for after the reply, which is so the same, and as quick, for anyone. */
export function requestReset(caller: Caller, email: string): void {
  const { site, network } = visitOf(caller);
  site.attempts.count({ enquiry: network, resetMail: email });
  site.afterReply(async () => {
    const user = findUserByEmail(caller.stores.db, email);
    if (!user || !hasPasswordToReset(user)) return;
    if (!site.mailer) {
      const detail = 'The portal sends no mail, so an administrator must give a link';
      await write(caller, () => audit(caller, 'reset_requested', aboutUser(user), detail));
      return;
    }
    await site.mailer.send(resetLetter(user, await newResetLink(caller, user, RESET_MS)));
  });
}

export async function sendReset(caller: Caller, id: string): Promise<Delivery> {
  const user = getUser(caller.stores.db, id);
  if (!hasPasswordToReset(user)) {
    throw new ApiError('Conflict', `${user.email} does not sign in with a password.`);
  }
  const link = await newResetLink(caller, user, ADMINISTRATORS_RESET_MS);
  return deliver(caller, resetLetter(user, link), link);
}

export function resetOf(caller: Caller, secret: string): { token: Token; user: User } {
  const { db } = caller.stores;
  const token = limited(caller, () => unusedToken(db, 'reset', secret));
  return { token, user: getUser(db, token.user_id) };
}

/** It leaves 2FA on, so a mailbox alone does not open the account. */
export async function resetPassword(
  caller: Caller,
  secret: string,
  password: string,
): Promise<void> {
  // Checked before the costly hash, and again under the lock.
  resetOf(caller, secret);
  const passwordHash = await hashPassword(password);
  await write(caller, (db) => {
    const { token, user } = resetOf(caller, secret);
    markUsed(db, token);
    updateUser(db, user.id, { password_hash: passwordHash });
    revokeTokens(db, user.id, ['session', 'reset'], token);
    audit(actingAs(caller, user), 'password_reset', aboutUser(user));
  });
}

/** Every other session ends. */
export async function changePassword(caller: Caller, current: string, next: string): Promise<void> {
  const user = await confirmPassword(caller, current);
  const passwordHash = await hashPassword(next);
  await write(caller, (db) => {
    updateUser(db, user.id, { password_hash: passwordHash });
    revokeTokens(db, user.id, ['session', 'reset'], visitOf(caller).session);
    audit(caller, 'password_changed', aboutUser(user));
  });
}

function hasPasswordToReset(user: User): boolean {
  return canSignIn(user) && !user.uses_saml;
}

function newResetLink(caller: Caller, user: User, lifetimeMs: number): Promise<Link> {
  return write(caller, (db) => {
    audit(caller, 'reset_requested', aboutUser(user));
    return issueLink(db, 'reset', user, lifetimeMs);
  });
}
