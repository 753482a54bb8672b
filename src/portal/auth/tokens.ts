import { hash, randomBytes } from 'node:crypto';
import { ApiError } from '#shared/api-error.ts';
import { DAY_MS } from '#shared/durations.ts';
import type { Database } from '../store/database.ts';
import { listOf, sql } from '../store/sql.ts';

export type TokenKind = 'session' | 'api' | 'invitation' | 'reset' | 'saml' | 'recovery';

/** For this long, an old link is still refused as expired and not as unknown. */
const KEPT_AFTER_EXPIRY_MS = 90 * DAY_MS;

export interface Token {
  id: number;
  user_id: number;
  /** An API token's name, or what a single sign-on was started with. */
  note: string;
  created_at: string;
  expires_at: string | null;
  used_at: string | null;
}

interface NewToken {
  kind: TokenKind;
  userId: number;
  note?: string;
}

export interface IssuedToken {
  id: number;
  /** Only its digest is stored, so this is the one chance to pass it on. */
  secret: string;
  expires_at: string;
}

export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** A secret is random and long, so it needs no salt and no slow hash. */
export function digestOfSecret(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

export function issueToken(db: Database, token: NewToken, lifetimeMs: number): IssuedToken {
  db.run(sql`DELETE FROM tokens WHERE expires_at < ${fromNow(-KEPT_AFTER_EXPIRY_MS)}`);
  const secret = randomSecret();
  const expiresAt = fromNow(lifetimeMs);
  return { id: storeToken(db, token, secret, expiresAt), secret, expires_at: expiresAt };
}

export function storeToken(
  db: Database,
  { kind, userId, note = '' }: NewToken,
  secret: string,
  expiresAt: string | null,
): number {
  return db.one<{ id: number }>(sql`
    INSERT INTO tokens (digest, kind, user_id, note, created_at, expires_at)
    VALUES (${digestOfSecret(secret)}, ${kind}, ${userId}, ${note}, ${fromNow(0)}, ${expiresAt})
    RETURNING id`).id;
}

export function findToken(db: Database, kind: TokenKind, secret: string): Token | undefined {
  return db.get<Token>(sql`
    SELECT id, user_id, note, created_at, expires_at, used_at FROM tokens
    WHERE digest = ${digestOfSecret(secret)} AND kind = ${kind}`);
}

export function hasExpired({ expires_at: expiresAt }: Token): boolean {
  return expiresAt !== null && expiresAt <= fromNow(0);
}

/** A token that works once, or the reason why it does not. */
export function unusedToken(db: Database, kind: TokenKind, secret: string): Token {
  const token = findToken(db, kind, secret);
  if (!token) throw new ApiError('NotFound', 'This link is not valid.');
  if (token.used_at) throw new ApiError('TokenUsed', 'This link has already been used.');
  if (hasExpired(token)) throw new ApiError('TokenExpired', 'This link has expired.');
  return token;
}

export function markUsed(db: Database, { id }: Token): void {
  db.run(sql`UPDATE tokens SET used_at = ${fromNow(0)} WHERE id = ${id}`);
}

export function revokeToken(db: Database, { id }: { id: number }): void {
  db.run(sql`DELETE FROM tokens WHERE id = ${id}`);
}

export function revokeTokens(db: Database, userId: number, kinds: TokenKind[], kept?: Token): void {
  db.run(sql`
    DELETE FROM tokens
    WHERE user_id = ${userId} AND kind IN ${listOf(kinds)} AND id IS NOT ${kept?.id ?? null}`);
}

function fromNow(milliseconds: number): string {
  return new Date(Date.now() + milliseconds).toISOString();
}
