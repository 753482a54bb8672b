import { ApiError } from '#shared/api-error.ts';
import type { ListedUser } from '#shared/api/administration.ts';
import type { AuthType } from '#shared/api/auth.ts';
import type { Role } from '#shared/permissions.ts';
import { logChange } from '../store/change-log.ts';
import type { Database } from '../store/database.ts';
import { joinSql, sql, trusted, type Sql } from '../store/sql.ts';

/** SQLite reads a flag back as 0 or 1. */
type Flag = boolean | 0 | 1;

interface UserColumns {
  client_id: number;
  role: Role;
  firstname: string;
  lastname: string;
  phone: string;
  password_hash: string | null;
  registered: Flag;
  disabled: Flag;
  force_2fa: Flag;
  totp_secret: string | null;
  pending_totp_secret: string | null;
  last_totp_step: number;
  email_on_reply: Flag;
  signed_in_at: string | null;
}

/** A user as stored, secrets included. It never goes into a reply. */
export interface User extends UserColumns {
  id: number;
  email: string;
  created_at: string;
  client_name: string;
  uses_saml: Flag;
}

/** The users, in a table called `u`, that the rest of a query selects. */
export function usersWhere(db: Database, rest: Sql): User[] {
  return db.all<User>(sql`
    SELECT u.*, c.name AS client_name, c.saml IS NOT NULL AS uses_saml
    FROM users u JOIN clients c ON c.id = u.client_id WHERE ${rest}`);
}

export function findUser(db: Database, id: number | string): User | undefined {
  return usersWhere(db, sql`u.id = ${id}`)[0];
}

export function findUserByEmail(db: Database, email: string): User | undefined {
  return usersWhere(db, sql`u.email = ${email}`)[0];
}

export function getUser(db: Database, id: number | string): User {
  const user = findUser(db, id);
  if (!user) throw new ApiError('NotFound', `There is no user ${id}.`);
  return user;
}

/** The keys become SQL, so they come from our own code or from a schema that drops all others. */
export function updateUser(db: Database, id: number, change: Partial<UserColumns>): void {
  const assignments = Object.entries(change)
    .filter(([, value]) => value !== undefined)
    .map(([column, value]) => sql`${trusted(column)} = ${value}`);
  if (assignments.length === 0) return;
  db.run(sql`UPDATE users SET ${joinSql(assignments, ', ')} WHERE id = ${id}`);
}

/** So that the user's open windows ask again who they are. */
export function logAccountChange(db: Database, user: User): void {
  logChange(db, { owner: user.client_id, collection: 'account' });
}

export function nameOf({ firstname, lastname, email }: User): string {
  return `${firstname} ${lastname}`.trim() || email;
}

export function isService({ role }: User): boolean {
  return role === 'ROLE_CLIENT_SERVICE';
}

export function statusOf(user: User): ListedUser['status'] {
  if (user.disabled) return 'disabled';
  return user.registered || isService(user) ? 'active' : 'invited';
}

export function canSignIn(user: User): boolean {
  return statusOf(user) === 'active' && !isService(user);
}

export function authTypeOf(user: User): AuthType {
  if (user.uses_saml) return 'SAML';
  return user.totp_secret ? '2FA' : 'password';
}

/** With single sign-on, a second factor is the identity provider's business. */
export function mustActivate2fa(user: User): boolean {
  return Boolean(user.force_2fa) && authTypeOf(user) === 'password' && !isService(user);
}
