import { hash } from 'node:crypto';
import type { AuthType } from '#shared/api/auth.ts';
import { readTextSetting } from '../store/settings.ts';
import { sql } from '../store/sql.ts';
import { authTypeOf, canSignIn, usersWhere, type User } from './users.ts';
import { visitOf, type Caller } from './visit.ts';

export function precheck(caller: Caller, address: string): AuthType {
  const user = userOrStandIn(caller, address);
  return user ? authTypeOf(user) : 'password';
}

/**
 * If every unknown address were told "password", then "2FA" or "SAML" would prove an account. So an
 * unknown address is answered as one of the users in its domain, always the same one.
 */
export function userOrStandIn(caller: Caller, address: string): User | undefined {
  const { db } = caller.stores;
  const { site, network } = visitOf(caller);
  site.attempts.count({ enquiry: network });

  const domain = address.slice(address.indexOf('@') + 1);
  const users = usersWhere(db, sql`u.domain = ${domain}`).filter(canSignIn);
  const secret = readTextSetting(db, 'precheck_secret');
  if (secret === undefined) throw new Error('The setting precheck_secret is missing.');
  // The draw is made for a real user too, so that both take as long.
  const [standIn] = users
    .map((user) => ({ user, lot: hash('sha256', `${address} ${user.id} ${secret}`) }))
    .toSorted((first, second) => (first.lot < second.lot ? -1 : 1));
  return users.find(({ email }) => email === address) ?? standIn?.user;
}
