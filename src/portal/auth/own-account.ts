import type { OwnAccount, OwnAccountChange } from '#shared/api/auth.ts';
import { recoveryCodesLeft } from './second-factor.ts';
import { authTypeOf, logAccountChange, updateUser } from './users.ts';
import { signedInUser, visitOf, type Caller } from './visit.ts';

export function readOwnAccount(caller: Caller): OwnAccount {
  const user = signedInUser(caller);
  return {
    email: user.email,
    firstname: user.firstname,
    lastname: user.lastname,
    phone: user.phone,
    auth_type: authTypeOf(user),
    recovery_codes_left: recoveryCodesLeft(caller.stores.db, user.id),
    notifications: { email_on_reply: Boolean(user.email_on_reply) },
    sends_mail: visitOf(caller).site.mailer !== undefined,
  };
}

export function changeOwnAccount(caller: Caller, change: OwnAccountChange): OwnAccount {
  const { db } = caller.stores;
  const { notifications, ...person } = change;
  const user = signedInUser(caller);
  updateUser(db, user.id, { ...person, ...notifications });
  logAccountChange(db, user);
  return readOwnAccount(caller);
}
