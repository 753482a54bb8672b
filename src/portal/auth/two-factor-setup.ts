import { ApiError } from '#shared/api-error.ts';
import type { TwoFactorActivation, TwoFactorSetup } from '#shared/api/auth.ts';
import { aboutUser, audit } from './audit-log.ts';
import { confirmPassword } from './password-login.ts';
import { newTotp, removeSecondFactor, renewRecoveryCodes, stepOf } from './second-factor.ts';
import { revokeTokens } from './tokens.ts';
import { logAccountChange, updateUser, type User } from './users.ts';
import { signedInUser, visitOf, write, type Caller } from './visit.ts';

/** The secret counts for nothing until a code made from it has been shown. */
export async function startSetup(caller: Caller, password?: string): Promise<TwoFactorSetup> {
  const { site, mustActivate2fa } = visitOf(caller);
  const user = mustActivate2fa ? signedInUser(caller) : await confirmPassword(caller, password);
  const setup = newTotp(user, site.url);
  await write(caller, (db) => updateUser(db, user.id, { pending_totp_secret: setup.secret }));
  return setup;
}

/** Sessions that were opened without the second factor end. */
export function activate(caller: Caller, code: string): Promise<TwoFactorActivation> {
  const { site, session, mustActivate2fa: isForced = false } = visitOf(caller);
  return write(caller, (db) => {
    const user = signedInUser(caller);
    const secret = user.pending_totp_secret;
    if (!secret) throw new ApiError('Conflict', 'Start setting up 2FA first.');
    const forgive = site.attempts.count({ code: user.email });
    const step = stepOf(secret, code);
    if (step === undefined) {
      throw new ApiError('ValidationError', "That code is wrong. Check your phone's clock.");
    }
    forgive();
    const totp = { totp_secret: secret, pending_totp_secret: null, last_totp_step: step };
    updateUser(db, user.id, totp);
    revokeTokens(db, user.id, ['session'], isForced ? undefined : session);
    audit(caller, '2fa_enabled', aboutUser(user));
    logAccountChange(db, user);
    return { recovery_codes: renewRecoveryCodes(db, user.id), signed_out: isForced };
  });
}

export async function turnOff(caller: Caller, password: string): Promise<void> {
  const user = await withSecondFactor(caller, password);
  if (user.force_2fa) throw new ApiError('Forbidden', 'Your administrator requires 2FA.');
  await write(caller, (db) => {
    removeSecondFactor(db, user.id);
    audit(caller, '2fa_removed', aboutUser(user));
    logAccountChange(db, user);
  });
}

export async function newRecoveryCodes(caller: Caller, password: string): Promise<string[]> {
  const user = await withSecondFactor(caller, password);
  return write(caller, (db) => {
    audit(caller, 'recovery_codes_renewed', aboutUser(user));
    return renewRecoveryCodes(db, user.id);
  });
}

async function withSecondFactor(caller: Caller, password: string): Promise<User> {
  const user = await confirmPassword(caller, password);
  if (!user.totp_secret) throw new ApiError('Conflict', '2FA is not set up.');
  return user;
}
