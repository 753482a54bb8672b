import { randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import type { TwoFactorSetup } from '#shared/api/auth.ts';
import { squash } from '#shared/words.ts';
import type { Database } from '../store/database.ts';
import { sql } from '../store/sql.ts';
import { findToken, revokeToken, revokeTokens, storeToken } from './tokens.ts';
import { updateUser, type User } from './users.ts';

const RECOVERY_CODES = 10;
const RECOVERY_CODE_BYTES = 10;

export function newTotp(user: User, siteUrl: string): TwoFactorSetup {
  const issuer = `Watchfloor (${new URL(siteUrl).hostname.replaceAll(':', '.')})`;
  const totp = new TOTP({ issuer, label: user.email, secret: new Secret({ size: 20 }) });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The 30-second step that a code belongs to. A clock may be one step out. */
export function stepOf(secret: string, code: string): number | undefined {
  const token = squash(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = Date.now();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

/** Accepts an app's code or a recovery code, and makes sure that it never works again. */
export function spendCode(db: Database, user: User, code: string): boolean {
  const step = user.totp_secret ? stepOf(user.totp_secret, code) : undefined;
  if (step !== undefined && step > user.last_totp_step) {
    updateUser(db, user.id, { last_totp_step: step });
    return true;
  }
  const recovery = findToken(db, 'recovery', squash(code));
  if (recovery?.user_id !== user.id) return false;
  revokeToken(db, recovery);
  return true;
}

export function renewRecoveryCodes(db: Database, userId: number): string[] {
  revokeTokens(db, userId, ['recovery']);
  return Array.from({ length: RECOVERY_CODES }, () => {
    const code = randomBytes(RECOVERY_CODE_BYTES).toString('hex');
    storeToken(db, { kind: 'recovery', userId }, code, null);
    return code.replace(/.{5}(?!$)/g, '$&-');
  });
}

export function recoveryCodesLeft(db: Database, userId: number): number {
  return db.ids(sql`SELECT id FROM tokens WHERE user_id = ${userId} AND kind = 'recovery'`).length;
}

export function removeSecondFactor(db: Database, userId: number): void {
  updateUser(db, userId, { totp_secret: null, pending_totp_secret: null, last_totp_step: 0 });
  revokeTokens(db, userId, ['recovery']);
}
