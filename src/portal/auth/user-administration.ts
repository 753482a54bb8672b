import { ApiError } from '#shared/api-error.ts';
import type { ListedUser, NewUser, SearchQuery, UserChange } from '#shared/api/administration.ts';
import type { Page } from '#shared/api/basics.ts';
import { foldText } from '#shared/words.ts';
import type { Database } from '../store/database.ts';
import { sql } from '../store/sql.ts';
import { aboutUser, audit, describeChange } from './audit-log.ts';
import { getClient } from './clients.ts';
import { removeSecondFactor } from './second-factor.ts';
import { revokeTokens } from './tokens.ts';
import { authTypeOf, findUserByEmail, getUser, isService, nameOf, statusOf } from './users.ts';
import { logAccountChange, updateUser, usersWhere, type User } from './users.ts';
import type { Caller } from './visit.ts';

export function listUsers(db: Database, query: SearchQuery): Page<ListedUser> {
  const { q, start, length, client_id: clientId = null } = query;
  const ofClient = sql`${clientId} IS NULL OR u.client_id = ${clientId} ORDER BY u.email`;
  const users = usersWhere(db, ofClient).filter((user) =>
    foldText(`${user.email} ${nameOf(user)} ${user.client_name}`).includes(foldText(q)),
  );
  const data = users.slice(start, start + length).map(showUser);
  return { data, total: users.length, aggregations: {} };
}

export function showUser(user: User): ListedUser {
  return {
    id: user.id,
    email: user.email,
    name: nameOf(user),
    firstname: user.firstname,
    lastname: user.lastname,
    phone: user.phone,
    role: user.role,
    client: { id: user.client_id, name: user.client_name },
    status: statusOf(user),
    auth_type: authTypeOf(user),
    force_2fa: Boolean(user.force_2fa),
    enabled_2fa: user.totp_secret !== null,
    created_at: user.created_at,
    signed_in_at: user.signed_in_at,
  };
}

/** Without a password's hash, the user has yet to register. */
export function addUser(caller: Caller, details: NewUser, passwordHash: string | null): User {
  const { db } = caller.stores;
  const { email, role, firstname, lastname } = details;
  if (findUserByEmail(db, email)) throw new ApiError('Conflict', `${email} is already a user.`);
  const { id } = db.one<{ id: number }>(sql`
    INSERT INTO users (
      email, client_id, role, firstname, lastname, force_2fa, password_hash, registered, created_at
    ) VALUES (
      ${email}, ${getClient(db, details.client_id).id}, ${role}, ${firstname}, ${lastname},
      ${details.force_2fa}, ${passwordHash}, ${passwordHash !== null}, ${new Date().toISOString()}
    ) RETURNING id`);
  const user = getUser(db, id);
  audit(caller, 'user_added', aboutUser(user), `${role} at ${user.client_name}`);
  return user;
}

export function changeUser(caller: Caller, id: string, change: UserChange): User {
  const { db, principal } = caller.stores;
  const before = getUser(db, id);
  const stepsDown = change.disabled || (change.role ?? before.role) !== before.role;
  if (before.id === principal.userId && stepsDown) {
    // So there is always an administrator left.
    throw new ApiError('Conflict', 'Ask another administrator to change your role or disable you.');
  }
  if (change.client_id !== undefined) getClient(db, change.client_id);

  updateUser(db, before.id, change);
  const user = getUser(db, id);
  if (user.disabled || isService(user) !== isService(before)) {
    revokeTokens(db, user.id, ['session', 'api', 'invitation', 'reset', 'saml']);
  } else if (user.client_id !== before.client_id) {
    // A token that one client holds, or that its identity provider vouched for, opens no other.
    revokeTokens(db, user.id, ['session', 'api', 'saml'], caller.visit?.session);
  }
  const detail = describeChange(summaryOf(before), summaryOf(user));
  if (detail) audit(caller, 'user_changed', aboutUser(user), detail);
  logAccountChange(db, user);
  return user;
}

/** For a lost phone. Whoever has the phone may have a session too. */
export function resetSecondFactor(caller: Caller, id: string): User {
  const { db } = caller.stores;
  const user = getUser(db, id);
  removeSecondFactor(db, user.id);
  revokeTokens(db, user.id, ['session'], caller.visit?.session);
  audit(caller, '2fa_removed', aboutUser(user));
  return getUser(db, id);
}

function summaryOf(user: User): object {
  const { role, name, status, force_2fa } = showUser(user);
  return { role, name, status, force_2fa, client: user.client_name };
}
