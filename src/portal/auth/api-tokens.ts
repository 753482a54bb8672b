import { ApiError } from '#shared/api-error.ts';
import type { ApiToken } from '#shared/api/administration.ts';
import { DAY_MS } from '#shared/durations.ts';
import type { Database } from '../store/database.ts';
import { sql, type Sql } from '../store/sql.ts';
import { aboutUser, audit } from './audit-log.ts';
import { issueToken, revokeToken } from './tokens.ts';
import { getUser, isService } from './users.ts';
import type { Caller } from './visit.ts';

export function listApiTokens(db: Database, userId: string): ApiToken[] {
  return db.all<ApiToken>(apiTokens(sql`user_id = ${getUser(db, userId).id} ORDER BY id DESC`));
}

export function issueApiToken(
  caller: Caller,
  userId: string,
  { name, days }: { name: string; days: number },
): ApiToken & { token: string } {
  const { db } = caller.stores;
  const user = getUser(db, userId);
  if (!isService(user)) throw new ApiError('Conflict', 'Only a service user can have API tokens.');
  if (user.disabled) throw new ApiError('Conflict', `${user.email} is disabled.`);
  const { id, secret } = issueToken(
    db,
    { kind: 'api', userId: user.id, note: name },
    days * DAY_MS,
  );
  audit(caller, 'api_token_issued', aboutUser(user), name);
  return { ...db.one<ApiToken>(apiTokens(sql`id = ${id}`)), token: secret };
}

export function revokeApiToken(caller: Caller, id: string): ApiToken {
  const { db } = caller.stores;
  const token = db.get<ApiToken>(apiTokens(sql`id = ${id}`));
  if (!token) throw new ApiError('NotFound', `There is no API token ${id}.`);
  const holder = db.one<{ id: number }>(sql`SELECT user_id AS id FROM tokens WHERE id = ${id}`);
  revokeToken(db, token);
  audit(caller, 'api_token_revoked', aboutUser(getUser(db, holder.id)), token.name);
  return token;
}

function apiTokens(rest: Sql): Sql {
  return sql`
    SELECT id, note AS name, created_at, expires_at, used_at FROM tokens
    WHERE kind = 'api' AND ${rest}`;
}
